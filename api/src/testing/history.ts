import type { AnnualPreview, Licence, Line, SeatPreview } from '@aerodeck/shared-domain';
import type { Step as CardStep } from './history-steps';
import type { InvoiceStep } from './invoice-steps';
import { products, school, type TestCustomer } from './test-customer';
import { TestOperator } from './test-operator';
import type { TestShop } from './test-shop';

type Step = CardStep | InvoiceStep;

/** How Paddle's events reach the shop. */
export interface Delivery {
  /** `agreed` is what the customer was shown as due at once, and confirmed. */
  afterStep(agreed: number): Promise<void>;
  /** Paddle lists events for 90 days, and a customer acts on what the pages show. */
  catchUp(): Promise<void>;
}

interface Transaction {
  id: string;
  customer_id: string;
  subscription_id: string;
  billing_period: { ends_at: string };
  details: { line_items: { id: string; quantity: number }[] };
}

/** One customer's history. A step that Paddle or the shop refuses is a part of it too. */
export class History {
  readonly #purchases: { subscriptionId: string }[] = [];
  /** Paddle's customer, in a history of invoices. */
  #payer: string | undefined;
  #byInvoice = false;
  #daysUnheard = 0;
  #agreed = 0;

  constructor(
    private readonly t: TestShop,
    private readonly customer: TestCustomer,
    private readonly delivery: Delivery,
  ) {}

  async play(seats: number, steps: Step[], byInvoice = false): Promise<void> {
    this.#byInvoice = byInvoice;
    const lines: Line[] = [
      { product: byInvoice ? products.annualTrainer : products.trainer, quantity: seats },
      { product: products.suite, quantity: 2, addOns: ['hud'] },
    ];
    for (const line of lines) await this.#buy(line);
    await this.delivery.afterStep(0);
    for (const one of steps) {
      this.#agreed = 0;
      await this.#take(one);
      await this.delivery.afterStep(this.#agreed);
    }
    await this.#catchUp();
  }

  /** Ends the subscriptions, so that they do not renew through later histories. */
  async end(): Promise<void> {
    for (const { subscriptionId } of this.#purchases) {
      await this.#try(`subscriptions/${subscriptionId}/cancel`);
    }
  }

  async #buy(line: Line): Promise<void> {
    if (!this.#byInvoice) return void this.#purchases.push(await this.customer.buy(line));
    const body = { email: this.customer.email, lines: [line], invoice: school };
    const placed = await this.customer.call('POST /api/orders', body);
    if (placed.body.code === 'too-many-invoices') return;
    const invoice = await this.t.paddle<Transaction>(
      `GET /transactions/${placed.body.transactionId}`,
    );
    this.#payer = invoice.customer_id;
    this.#purchases.push({ subscriptionId: invoice.subscription_id });
  }

  async #onInvoice({ kind, which }: Extract<Step, { which: number }>): Promise<unknown> {
    const unpaid = await this.t.paddle<Transaction[]>(
      `GET /transactions?customer_id=${this.#payer}&status=billed,past_due&order_by=id%5BASC%5D`,
    );
    const id = unpaid.at(which)?.id;
    if (!id) return undefined;
    if (kind === 'pay-invoice') return this.t.control(`transactions/${id}/pay`);
    if (kind === 'void-invoice') await this.t.control(`transactions/${id}/cancel`);
    // Its subscription runs on until the shop has heard.
    await this.#catchUp();
    if (kind === 'release-invoice')
      return new TestOperator(this.t).call(`invoices/${id}/release`, {});
    if (kind === 'cancel-invoice') return this.customer.call(`POST /api/invoices/${id}/cancel`);
    return this.customer.call(`POST /api/invoices/${id}/correct`, {
      ...school,
      taxNumber: 'PL1234567890',
    });
  }

  async #take(step: Step): Promise<unknown> {
    if (step.kind === 'wait') return this.#wait(step.days);
    if ('which' in step) return this.#onInvoice(step);
    const id = this.#purchases.at('of' in step ? step.of : 0)?.subscriptionId;
    // Leaves a renewal unheard, which its own refund or chargeback can then overtake.
    if ('paid' in step && step.paid === 'subscription_recurring') await this.#wait(32);
    switch (step.kind) {
      case 'card-fails':
        await this.#try(`subscriptions/${id}/card`, { declines: true });
        await this.#wait(32);
        return step.replaced && this.#take({ kind: 'new-card', of: step.of });
      case 'cancel':
        return this.#try(`subscriptions/${id}/cancel`);
      case 'new-card': {
        const update = this.t.paddle(`GET /subscriptions/${id}/update-payment-method-transaction`);
        const transaction = await update.catch(() => undefined);
        return transaction && this.#try(`transactions/${transaction.id}/pay`);
      }
      case 'refund': {
        const payment = await this.#payment(id, step.paid);
        const lines = payment?.details.line_items.filter(({ quantity }) => quantity > 0) ?? [];
        const line = step.line === null ? undefined : lines[step.line % lines.length]?.id;
        const body = {
          line,
          amount: line && step.partly ? 100 : undefined,
          status: 'pending_approval',
        };
        const refund = payment && (await this.#try(`transactions/${payment.id}/refund`, body));
        if (refund) await this.#try(`adjustments/${refund.id}/approve`);
        // Until the shop has heard, Paddle goes on issuing invoices.
        return this.#byInvoice && this.#catchUp();
      }
      case 'chargeback': {
        const payment = await this.#payment(id, step.paid);
        const dispute = payment && (await this.#try(`transactions/${payment.id}/chargeback`));
        return dispute && step.reversed && this.#try(`adjustments/${dispute.id}/reverse`);
      }
      default:
        await this.#catchUp();
        return this.#actAsCustomer(step, id);
    }
  }

  async #actAsCustomer(step: Step, id: string | undefined): Promise<unknown> {
    const { customer } = this;
    const licences = await customer.licences();
    if (step.kind === 'extend') {
      return this.#extend(
        step,
        licences.filter(({ kind }) => kind === step.what),
      );
    }
    if (step.kind === 'seats') {
      const seat = licences.find(({ kind, renews }) => kind === 'trainer' && renews);
      const path = `/api/subscriptions/${seat?.subscriptionId ?? id}`;
      const wanted = { product: seat?.product ?? products.trainer, seats: step.seats };
      const { body } = await customer.call<SeatPreview>(`POST ${path}/seat-preview`, wanted);
      return this.#confirm(`PUT ${path}/seats`, { ...wanted, dueNow: body.dueNow });
    }
    const route = `POST /api/subscriptions/${id}/${step.kind}`;
    if (step.kind === 'annual') {
      return this.#confirm(route, (await customer.call<AnnualPreview>(`${route}-preview`)).body);
    }
    const first = licences.find(({ subscriptionId }) => subscriptionId === id);
    const licenceIds = 'one' in step && step.one && first ? [first.id] : undefined;
    return customer.call(route, { licenceIds });
  }

  async #confirm(route: string, shown: { dueNow: number }): Promise<void> {
    if ((await this.customer.call(route, shown)).status === 200) this.#agreed = shown.dueNow;
  }

  async #extend(step: Extract<Step, { kind: 'extend' }>, owned: Licence[]): Promise<void> {
    const { customer } = this;
    const stopped = step.early && owned.find(({ renews }) => renews)?.subscriptionId;
    if (stopped) await customer.call(`POST /api/subscriptions/${stopped}/stop`, {});
    const licenceIds = (await customer.licences())
      .filter(({ kind, state }) => kind === step.what && state.canExtend)
      .map(({ id }) => id);
    if (licenceIds.length === 0) return;
    const [monthly, annual] =
      step.what === 'suite'
        ? [products.monthlySupport, products.support]
        : [products.trainer, products.annualTrainer];
    await this.#buy({ product: step.annual ? annual : monthly, licenceIds });
  }

  async #wait(days: number): Promise<void> {
    // The shop changes what Paddle will invoice next, so it must be running as time passes.
    if (this.#byInvoice) await this.#catchUp();
    for (let left = days; left > 0; left -= 80) {
      const advanceDays = Math.min(left, 80);
      if (this.#daysUnheard + advanceDays > 85) await this.#catchUp();
      this.#daysUnheard += advanceDays;
      // The odd minutes keep every step clear of the half hour before a renewal.
      await this.t.control('clock', { advanceDays: advanceDays + 0.03 });
      if (this.#byInvoice) await this.#catchUp();
    }
  }

  #catchUp(): Promise<void> {
    this.#daysUnheard = 0;
    return this.delivery.catchUp();
  }

  /** The purchase, or the latest payment of another origin if it is for the present period. */
  async #payment(id: string | undefined, origin: string): Promise<Transaction | undefined> {
    const [latest] = await this.t.paddle<Transaction[]>(
      `GET /transactions?subscription_id=${id}&origin=${origin}&status=completed&order_by=id%5BDESC%5D`,
    );
    const isPresent = latest && new Date(latest.billing_period.ends_at) > this.t.shop.now();
    return origin === 'api' || isPresent ? latest : undefined;
  }

  async #try(path: string, body?: object): Promise<{ id: string } | undefined> {
    return this.t.control(path, body).catch((error: Error) => {
      if (!/^Unexpected 4/.test(error.message)) throw error;
      return undefined;
    });
  }
}
