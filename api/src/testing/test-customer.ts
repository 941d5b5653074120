import type {
  InvoiceRequest,
  IssuedInvoice,
  Licence,
  LicencePage,
  Line,
  Order,
  PlacedOrder,
  Subscription,
  SubscriptionList,
} from '@aerodeck/shared-domain';
import type { Scheduler } from '../platform/jobs/scheduler';
import { expectOk, send, type Answer } from './send';

interface Surroundings {
  url: string;
  sandbox: { url: string };
  shop: { jobs: Pick<Scheduler<'events' | 'mail'>, 'run'> };
}

type ReceivedMail = Record<'subject' | 'text' | 'html', string>;

export interface Purchase extends PlacedOrder {
  subscriptionId: string;
  /** The ids of the paid lines, in the order of the quote's items. */
  lineIds: string[];
}

export const products = {
  suite: 'aerodeck-suite-b737-annual',
  ceoSuite: 'aerodeck-suite-a320-ceoonly-annual',
  neoSuite: 'aerodeck-suite-a320-neoandceo-annual',
  support: 'suite-nc-support-extension-b737-annual',
  monthlySupport: 'suite-nc-support-extension-b737-monthly',
  trainer: 'win-fms-trainer-b738-personal-monthly',
  annualTrainer: 'win-fms-trainer-b738-personal-annual',
  classroom: 'win-fms-trainer-b738-classroom-annual',
};

export const school: InvoiceRequest = {
  company: 'Szkoła Lotnicza Łódź',
  address: {
    line1: 'Hangar 2',
    city: 'Łódź',
    region: 'Łódzkie',
    postalCode: '94-328',
    country: 'PL',
  },
  purchaseOrder: 'PO-4711',
};

export class TestCustomer {
  /** What the checkout's form is filled with, where that is not the sandbox's default. */
  card: { country?: string } = {};

  constructor(
    private readonly at: Surroundings,
    readonly email: string,
    readonly token: string,
    private readonly headers?: Record<string, string>,
  ) {}

  /** The same person, acting on another account. */
  on(accountId: string): TestCustomer {
    return new TestCustomer(this.at, this.email, this.token, { 'aerodeck-account': accountId });
  }

  call<Body = Record<string, unknown>>(route: string, body?: unknown): Promise<Answer<Body>> {
    return send(this.at.url, route, { body, token: this.token, headers: this.headers });
  }

  /** A call that must succeed. */
  ask<Body = Record<string, unknown>>(route: string, body?: unknown): Promise<Body> {
    return expectOk(this.call(route, body));
  }

  order(...lines: Line[]): Promise<PlacedOrder> {
    return this.ask('POST /api/orders', { email: this.email, lines });
  }

  async orderByInvoice(lines: Line[], details: Partial<InvoiceRequest> = {}): Promise<PlacedOrder> {
    const invoice = { ...school, ...details };
    return this.ask('POST /api/orders', { email: this.email, lines, invoice });
  }

  /** Newest first. */
  async invoices(): Promise<IssuedInvoice[]> {
    return (await this.ask<{ invoices: IssuedInvoice[] }>('GET /api/invoices')).invoices;
  }

  /** By card, or an invoice by bank transfer. */
  async pay(order: PlacedOrder): Promise<Purchase> {
    const route = `POST /control/transactions/${order.transactionId}/pay`;
    const paid = await expectOk(
      send<{ subscription_id: string; details: { line_items: { id: string }[] } }>(
        this.at.sandbox.url,
        route,
        { body: this.card },
      ),
    );
    await this.at.shop.jobs.run('events');
    const lineIds = paid.details.line_items.map(({ id }) => id);
    return { ...order, subscriptionId: paid.subscription_id, lineIds };
  }

  async buy(...lines: Line[]): Promise<Purchase> {
    return this.pay(await this.order(...lines));
  }

  readOrder({ id, token }: PlacedOrder): Promise<Order> {
    return expectOk(send(this.at.url, `GET /api/orders/${id}`, { token }));
  }

  /** Oldest first. */
  async licences(): Promise<Licence[]> {
    return (await this.ask<LicencePage>('GET /api/licences?limit=500')).licences.reverse();
  }

  async subscriptions(): Promise<Subscription[]> {
    return (await this.ask<SubscriptionList>('GET /api/subscriptions')).subscriptions;
  }

  /** What the shop has sent, without Paddle's own mail and the sign-in codes. */
  async mail(): Promise<ReceivedMail[]> {
    await this.at.shop.jobs.run('mail');
    const all = await expectOk(
      send<ReceivedMail[]>(this.at.sandbox.url, `GET /control/mail?to=${this.email}`),
    );
    return all.filter(({ text }) => text.includes('https://support.example'));
  }
}
