import fc from 'fast-check';
import { step } from './history-steps';

/** Picks one of the invoices that are unpaid at Paddle: the oldest or the newest. */
const which = fc.constantFrom(0, -1);

const anyStep = fc.oneof(
  { weight: 5, arbitrary: step('wait', { days: fc.constantFrom(12, 35, 50, 370, 370, 400) }) },
  { weight: 6, arbitrary: step('pay-invoice', { which }) },
  { weight: 3, arbitrary: step('void-invoice', { which }) },
  { weight: 1, arbitrary: step('cancel-invoice', { which }) },
  { weight: 4, arbitrary: step('release-invoice', { which }) },
  { weight: 1, arbitrary: step('correct-invoice', { which }) },
  { weight: 4, arbitrary: step('seats', { seats: fc.integer({ min: 4, max: 14 }) }) },
  { weight: 1, arbitrary: step('stop', { of: fc.constant(0), one: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: step('extend', {
      what: fc.constantFrom('suite', 'trainer'),
      annual: fc.constant(true),
      early: fc.boolean(),
    }),
  },
  {
    weight: 1,
    arbitrary: step('refund', {
      of: fc.constantFrom(0, 1),
      paid: fc.constantFrom('api', 'subscription_update'),
      line: fc.constant(null),
      partly: fc.constant(false),
    }),
  },
);

export type InvoiceStep = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

/** A school that orders everything by invoice. */
export const anyInvoiceHistory = fc.record({
  byInvoice: fc.constant(true),
  seats: fc.integer({ min: 1, max: 6 }),
  // Most steps need a subscription, so the seats' invoice is first paid or released.
  steps: fc
    .tuple(
      fc.constantFrom('pay-invoice', 'pay-invoice', 'release-invoice'),
      fc.array(anyStep, { minLength: 11, maxLength: 15 }),
    )
    .map(([kind, rest]): InvoiceStep[] => [{ kind, which: 0 }, ...rest]),
});
