import type { Line, SeatPreview } from '@aerodeck/shared-domain';
import fc from 'fast-check';
import { products, type Purchase, type TestCustomer } from './test-customer';
import type { TestShop } from './test-shop';

const of = fc.constantFrom(0, 0, 1);
const paid = fc.constantFrom(
  'api',
  'subscription_recurring',
  'subscription_recurring',
  'subscription_update',
);
const step = <Kind extends string, Fields>(
  kind: Kind,
  fields: { [F in keyof Fields]: fc.Arbitrary<Fields[F]> },
) => fc.record(fields).map((values) => ({ kind, ...(values as Fields) }));

/** `of` picks one of the customer's two purchases. */
const anyStep = fc.oneof(
  { weight: 4, arbitrary: step('wait', { days: fc.constantFrom(9, 20, 35, 35, 70, 380) }) },
  { weight: 4, arbitrary: step('seats', { seats: fc.integer({ min: 1, max: 14 }) }) },
  { weight: 3, arbitrary: step('card-fails', { of, replaced: fc.boolean() }) },
  { weight: 1, arbitrary: step('new-card', { of }) },
  {
    weight: 3,
    arbitrary: step('refund', {
      of,
      paid,
      line: fc.option<number, null>(fc.nat(2)),
      partly: fc.boolean(),
    }),
  },
  { weight: 2, arbitrary: step('chargeback', { of, paid, reversed: fc.boolean() }) },
  { weight: 2, arbitrary: step('stop', { of, one: fc.boolean() }) },
  { weight: 1, arbitrary: step('resume', { of }) },
  { weight: 1, arbitrary: step('cancel', { of }) },
  { weight: 1, arbitrary: step('catch-up', {}) },
);

export type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

export const anyHistory = fc.record({
  seats: fc.integer({ min: 1, max: 11 }),
  steps: fc.array(anyStep, { minLength: 8, maxLength: 14 }),
});

/** How Paddle's events reach the shop. */
export interface Delivery {
  afterStep(): Promise<void>;
  /** Paddle lists events for 90 days, and a customer acts on what the pages show. */
  catchUp(): Promise<void>;
}

interface Transaction {
  id: string;
  billing_period: { ends_at: string };
  details: { line_items: { id: string; quantity: number }[] };
}

/** One customer's history. A step that Paddle or the shop refuses is a part of it too. */
export class History {
  readonly #purchases: Purchase[] = [];
  #daysUnheard = 0;

  constructor(
    private readonly t: TestShop,
    private readonly customer: TestCustomer,
    private readonly delivery: Delivery,
  ) {}

  async play(seats: number, steps: Step[]): Promise<void> {
    const lines: Line[] = [
      { product: products.trainer, quantity: seats },
      { product: products.suite, quantity: 2, addOns: ['hud'] },
    ];
    for (const line of lines) this.#purchases.push(await this.customer.buy(line));
    for (const one of steps) {
      await this.#take(one);
      await this.delivery.afterStep();
    }
    await this.#catchUp();
  }

  /** Ends the subscriptions, so that they do not renew through later histories. */
  async end(): Promise<void> {
    for (const { subscriptionId } of this.#purchases) {
      await this.#try(`subscriptions/${subscriptionId}/cancel`);
    }
  }

  async #take(step: Step): Promise<unknown> {
    if (step.kind === 'wait') return this.#wait(step.days);
    const id = this.#purchases['of' in step ? step.of : 0]?.subscriptionId;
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
        return refund && this.#try(`adjustments/${refund.id}/approve`);
      }
      case 'chargeback': {
        const payment = await this.#payment(id, step.paid);
        const dispute = payment && (await this.#try(`transactions/${payment.id}/chargeback`));
        return dispute && step.reversed && this.#try(`adjustments/${dispute.id}/reverse`);
      }
      default:
        await this.#catchUp();
        return this.#actAsCustomer(step, `/api/subscriptions/${id}`, id);
    }
  }

  async #actAsCustomer(step: Step, path: string, id: string | undefined): Promise<unknown> {
    const { customer } = this;
    const licences = await customer.licences();
    if (step.kind === 'seats') {
      const wanted = { product: products.trainer, seats: step.seats };
      const preview = await customer.call<SeatPreview>(`POST ${path}/seat-preview`, wanted);
      return customer.call(`PUT ${path}/seats`, { ...wanted, dueNow: preview.body.dueNow });
    }
    if (step.kind === 'catch-up') {
      const licenceIds = licences
        .filter(({ kind, status, renews }) => kind === 'suite' && status === 'active' && !renews)
        .map((licence) => licence.id);
      if (licenceIds.length === 0) return undefined;
      return this.#purchases.push(
        await customer.buy({ product: products.monthlySupport, licenceIds }),
      );
    }
    const first = licences.find(({ subscriptionId }) => subscriptionId === id);
    const licenceIds = 'one' in step && step.one && first ? [first.id] : undefined;
    return customer.call(`POST ${path}/${step.kind}`, { licenceIds });
  }

  async #wait(days: number): Promise<void> {
    for (let left = days; left > 0; left -= 80) {
      const advanceDays = Math.min(left, 80);
      if (this.#daysUnheard + advanceDays > 85) await this.#catchUp();
      this.#daysUnheard += advanceDays;
      // The odd minutes keep every step clear of the half hour before a renewal.
      await this.t.control('clock', { advanceDays: advanceDays + 0.03 });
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
