import type { Licence, Subscription } from '@aerodeck/shared-domain';
import { expect } from '@jest/globals';
import { decodeJwt } from 'jose';
import { addDays } from '../platform/time';
import type { TestCustomer } from './test-customer';
import { TestDevice } from './test-device';
import type { TestShop } from './test-shop';

interface Bill {
  billing_period: { starts_at: string };
  details: { totals: { subtotal: string; discount: string } };
}

interface Transaction extends Bill {
  id: string;
  origin: string;
  status: string;
  billed_at: string;
  subscription_id: string;
}

const asPayment = ({ billing_period, details: { totals } }: Bill) => ({
  date: new Date(billing_period.starts_at).toISOString(),
  amount: Number(totals.subtotal) - Number(totals.discount),
});

const namedPayment =
  /(?:will charge|will invoice|not collect|next payment,|renews on [^,]+, for|renewal is on [^:]+:) €([\d,]+\.\d\d)/;

const sum = (amounts: number[]): number => amounts.reduce((total, cents) => total + cents, 0);

/** Holds what the API tells one customer against their tokens, their mail and Paddle's charges. */
export class Announcements {
  /** How many announced renewals have been charged. */
  renewals = 0;
  /** How many payments that mail has named were checked. */
  mailed = 0;
  #mailRead = 0;
  #announced: Subscription[] = [];
  readonly #seen = new Set<string>();

  constructor(
    private readonly t: TestShop,
    private readonly customer: TestCustomer,
  ) {}

  /** `agreed` is what previews have shown as due at once since the last check. */
  async check(agreed = 0): Promise<void> {
    const licences = await this.customer.licences();
    const subscriptions = await this.customer.subscriptions();
    const ids = subscriptions.map(({ id }) => id).join();
    const path = `GET /transactions?subscription_id=${ids}&order_by=id%5BDESC%5D&per_page=30`;
    const bills = ids ? await this.t.paddle<Transaction[]>(path) : [];
    this.#checkCharges(bills.filter(({ id }) => !this.#seen.has(id)).reverse(), agreed);
    for (const { id } of bills) this.#seen.add(id);
    await this.#checkMail([...this.#announced, ...subscriptions]);
    this.#announced = subscriptions;

    const unlike = new Map(licences.map((one) => [one.product + JSON.stringify(one.state), one]));
    await Promise.all([
      ...[...unlike.values()].map((licence) => this.#checkToken(licence)),
      ...subscriptions.map((one) => this.#checkNextPayment(one, licences, bills)),
    ]);
  }

  #checkCharges(bills: Transaction[], agreed: number): void {
    const changes = bills.filter(({ origin }) => origin === 'subscription_update');
    const charged = sum(changes.map((bill) => asPayment(bill).amount));
    // Paddle rounds each line, and a minute may pass between a preview and its charge.
    expect(Math.abs(charged - agreed)).toBeLessThanOrEqual(5);

    for (const { id, status, nextPayment, invoicing } of this.#announced) {
      const renewals = bills
        .filter((bill) => bill.subscription_id === id && bill.origin === 'subscription_recurring')
        .map(asPayment);
      if (status === 'past-due' || invoicing?.unpaid.length) continue;
      const isDue = nextPayment && new Date(nextPayment.date) <= this.t.shop.now();
      expect(renewals[0]).toEqual(isDue ? nextPayment : undefined);
      if (isDue) this.renewals++;
    }
  }

  /** A mail may have been written at the start of the step, or at its end. */
  async #checkMail(subscriptions: Subscription[]): Promise<void> {
    const fresh = (await this.customer.mail()).slice(this.#mailRead);
    this.#mailRead += fresh.length;
    const amounts = subscriptions.map(({ nextPayment }) => nextPayment?.amount);
    for (const { text } of fresh) {
      const euros = namedPayment.exec(text)?.[1];
      if (!euros) continue;
      expect(amounts).toContain(Number(euros.replace(/\D/g, '')));
      this.mailed++;
    }
  }

  async #checkToken({ key, product, kind, status, state }: Licence): Promise<void> {
    const device = new TestDevice(this.t, key);
    const { body } = await device.activate();
    // A device that stayed would change which seats a reduction stops.
    if (body.token) await device.deactivate();
    expect(body.token ? decodeJwt(body.token) : body).toMatchObject(
      status === 'active'
        ? {
            product,
            validUntil: kind === 'trainer' ? state.endsAt : null,
            updatesUntil: state.endsAt,
          }
        : { code: `licence-${status}` },
    );
  }

  async #checkNextPayment(
    { id, status, nextPayment, invoicing, endsAt }: Subscription,
    licences: Licence[],
    bills: Transaction[],
  ): Promise<void> {
    const unpaid = bills.filter(
      (bill) => bill.subscription_id === id && ['billed', 'past_due'].includes(bill.status),
    );
    if (invoicing) {
      expect(invoicing.unpaid.map((one) => one.id)).toEqual(unpaid.map((bill) => bill.id));
      const renewal = unpaid.findLast(({ origin }) => origin === 'subscription_recurring');
      if (renewal && !endsAt) {
        const date = addDays(new Date(renewal.billed_at), 30).toISOString();
        return expect(nextPayment).toEqual({ ...asPayment(renewal), date });
      }
      // Paddle takes no change of items while an invoice is overdue.
      if (status === 'past-due') return;
    }
    const overdue = invoicing ? undefined : unpaid[0];
    const path = `GET /subscriptions/${id}?include=next_transaction`;
    const next =
      overdue ?? (await this.t.paddle<{ next_transaction: Bill | null }>(path)).next_transaction;
    expect(nextPayment).toEqual(next && asPayment(next));

    const shares = licences
      .filter(({ subscriptionId }) => subscriptionId === id)
      .flatMap(({ state }) => state.nextPayment ?? []);
    for (const { date } of shares) expect(date).toBe(nextPayment?.date);
    // An overdue bill still holds the licences that have left since it was made out.
    if (status === 'past-due') return;
    expect(sum(shares.map(({ amount }) => amount))).toBe(nextPayment?.amount ?? 0);
  }
}
