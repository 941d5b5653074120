import fc from 'fast-check';

/** Picks one of the customer's purchases: the first seats, the Suites or the latest. */
const of = fc.constantFrom(0, 0, 1, -1, -1);
const paid = fc.constantFrom(
  'api',
  'subscription_recurring',
  'subscription_recurring',
  'subscription_update',
);
export const step = <Kind extends string, Fields>(
  kind: Kind,
  fields: { [F in keyof Fields]: fc.Arbitrary<Fields[F]> },
): fc.Arbitrary<{ kind: Kind } & Fields> =>
  fc.record(fields).map((values) => ({ kind, ...(values as Fields) }));

const anyStep = fc.oneof(
  { weight: 4, arbitrary: step('wait', { days: fc.constantFrom(9, 20, 35, 35, 70, 380) }) },
  { weight: 4, arbitrary: step('seats', { seats: fc.integer({ min: 1, max: 14 }) }) },
  { weight: 2, arbitrary: step('annual', { of: fc.constantFrom(0, -1) }) },
  {
    weight: 3,
    // `early` stops the renewal first, so that there is paid time left to run on from.
    arbitrary: step('extend', {
      what: fc.constantFrom('suite', 'trainer'),
      annual: fc.constantFrom(false, false, true),
      early: fc.boolean(),
    }),
  },
  { weight: 2, arbitrary: step('card-fails', { of, replaced: fc.boolean() }) },
  { weight: 1, arbitrary: step('new-card', { of }) },
  {
    weight: 4,
    arbitrary: step('refund', {
      of,
      paid,
      line: fc.option<number, null>(fc.nat(2)),
      partly: fc.constantFrom(false, false, true),
    }),
  },
  { weight: 2, arbitrary: step('chargeback', { of, paid, reversed: fc.boolean() }) },
  { weight: 2, arbitrary: step('stop', { of, one: fc.boolean() }) },
  { weight: 1, arbitrary: step('resume', { of }) },
  { weight: 1, arbitrary: step('cancel', { of }) },
);

export type Step = typeof anyStep extends fc.Arbitrary<infer Value> ? Value : never;

export const anyHistory = fc.record({
  seats: fc.integer({ min: 1, max: 11 }),
  steps: fc.array(anyStep, { minLength: 8, maxLength: 14 }),
});
