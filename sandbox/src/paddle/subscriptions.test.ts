import { describe, expect, test } from '@jest/globals';
import { useSandbox } from '../testing/use-sandbox';

const t = useSandbox();
const day = 86_400_000;
const advance = (advanceDays) => t.control('/clock', { advanceDays });
const get = (id) => t.paddle.subscriptions.get(id);
const transactionsOf = (id) => t.paddle.transactions.list({ subscriptionId: [id] }).next();

/** Nine seats at ten euros a month. Earlier subscriptions are ended, so the events are its own. */
async function subscribe(form = {}) {
  for (const { id } of await t.paddle.subscriptions
    .list({ status: ['active', 'past_due'] })
    .next()) {
    await t.control(`/subscriptions/${id}/cancel`);
  }
  const priceId = await t.price(10, 'month');
  const { subscriptionId: id, customerId } = await t.buy([{ priceId, quantity: 9 }], form);
  const seats = (quantity, prorationBillingMode) => ({
    items: [{ priceId, quantity }],
    prorationBillingMode,
  });
  const daysLeft = (Date.parse((await get(id)).nextBilledAt) - t.sandbox.now().getTime()) / day;
  return { id, customerId, priceId, seats, daysLeft };
}

describe('renewal', () => {
  test('moves the period before it collects', async () => {
    const { id } = await subscribe();
    const before = await get(id);
    expect(await t.webhooksOf(() => advance(32))).toEqual([
      'subscription.updated',
      'transaction.created',
      'transaction.billed',
      'transaction.paid',
      'transaction.updated',
      'transaction.completed',
    ]);
    const [renewal] = await transactionsOf(id);
    expect(renewal).toMatchObject({
      origin: 'subscription_recurring',
      billingPeriod: { startsAt: before.nextBilledAt },
    });
    expect(renewal.billingPeriod).toEqual((await get(id)).currentBillingPeriod);
  });

  test('happens for every period that the clock passes, each on its own date', async () => {
    const { id } = await subscribe();
    await advance(367);
    const transactions = await transactionsOf(id);
    expect(transactions).toHaveLength(13);
    for (const { billedAt, billingPeriod } of transactions) {
      expect(Math.abs(Date.parse(billedAt) - Date.parse(billingPeriod.startsAt))).toBeLessThan(day);
    }
  });

  test('with a failing card goes past due, and the e-mailed link recovers it', async () => {
    const { id, customerId, seats, daysLeft } = await subscribe({ card: '4000 0027 6000 3184' });
    expect((await t.webhooksOf(() => advance(daysLeft + 1))).slice(3)).toEqual([
      'transaction.payment_failed',
      'transaction.updated',
      'transaction.past_due',
      'subscription.updated',
      'subscription.past_due',
    ]);
    await expect(t.paddle.subscriptions.update(id, seats(1, 'do_not_bill'))).rejects.toMatchObject({
      code: 'subscription_update_when_past_due',
    });

    const overdue = await t.paddle.subscriptions.getPaymentMethodChangeTransaction(id);
    const [mail] = await t.mail((await t.paddle.customers.get(customerId)).email);
    expect(mail.text).toContain(`${t.shopUrl}/pay?_ptxn=${overdue.id}`);
    await t.control(`/transactions/${overdue.id}/pay`);
    await advance(31);
    expect((await get(id)).status).toBe('active');
    expect((await transactionsOf(id)).map(({ status }) => status)).toEqual(
      Array(3).fill('completed'),
    );
  });

  test('recovers at the next retry when the card works again', async () => {
    const { id } = await subscribe();
    await t.control(`/subscriptions/${id}/card`, { declines: true });
    await advance(32);
    await t.control(`/subscriptions/${id}/card`, { declines: false });
    expect((await get(id)).status).toBe('past_due');
    await advance(4);
    expect((await get(id)).status).toBe('active');
  });

  test('is given up after 30 days of failure', async () => {
    const { id, daysLeft } = await subscribe({ card: '4000 0027 6000 3184' });
    await advance(daysLeft + 29);
    expect((await get(id)).status).toBe('past_due');
    await advance(2);
    expect(await get(id)).toMatchObject({ status: 'canceled', currentBillingPeriod: null });
    const [renewal] = await transactionsOf(id);
    expect([renewal.status, renewal.payments.length]).toEqual(['canceled', 6]);
  });

  test('uses a card that was saved through a zero-value transaction', async () => {
    const { id } = await subscribe({ card: '4000 0027 6000 3184' });
    const change = await t.paddle.subscriptions.getPaymentMethodChangeTransaction(id);
    expect(change.details.totals.total).toBe('0');
    await t.control(`/transactions/${change.id}/pay`);
    await expect(t.paddle.transactions.getInvoicePDF(change.id)).rejects.toMatchObject({
      code: 'not_found',
    });
    await advance(32);
    expect((await get(id)).status).toBe('active');
  });

  test('locks the subscription for the 30 minutes before it', async () => {
    const { id, seats, daysLeft } = await subscribe();
    await advance(daysLeft - 20 / 1440);
    const locked = { code: 'subscription_locked_renewal' };
    await expect(t.paddle.subscriptions.update(id, seats(1, 'do_not_bill'))).rejects.toMatchObject(
      locked,
    );
    await expect(t.paddle.subscriptions.cancel(id, {})).rejects.toMatchObject(locked);
  });
});

describe('cancelling', () => {
  test('waits for the end of the period, can be undone until then, and is final', async () => {
    const { id } = await subscribe();
    const { nextBilledAt } = await get(id);
    const undo = () => t.paddle.subscriptions.update(id, { scheduledChange: null });
    expect(await t.paddle.subscriptions.cancel(id, {})).toMatchObject({
      status: 'active',
      nextBilledAt: null,
      scheduledChange: { action: 'cancel', effectiveAt: nextBilledAt },
    });
    expect(await undo()).toMatchObject({ scheduledChange: null, nextBilledAt });
    await t.paddle.subscriptions.cancel(id, { effectiveFrom: 'next_billing_period' });
    expect(await t.webhooksOf(() => advance(100))).toEqual([
      'subscription.updated',
      'subscription.canceled',
    ]);
    await expect(undo()).rejects.toMatchObject({ code: 'subscription_update_when_canceled' });
  });
});

describe('a change of items', () => {
  test('bills what its preview showed: the new items less the old, for the time left', async () => {
    const { id, daysLeft } = await subscribe();
    const change = {
      items: [{ priceId: await t.price(9, 'month'), quantity: 12 }],
      prorationBillingMode: 'prorated_immediately',
    };
    await advance(daysLeft / 2);
    const preview = await t.paddle.subscriptions.previewUpdate(id, change);
    const { grandTotal } = preview.immediateTransaction.details.totals;
    // (12 × 9 − 9 × 10) euros for half a period, with 19% VAT.
    expect(grandTotal).toBe('1071');
    expect(preview.updateSummary).toMatchObject({
      charge: { amount: '6426' },
      credit: { amount: '-5355' },
      result: { action: 'charge', amount: '1071' },
    });
    expect((await get(id)).items).toMatchObject([{ quantity: 9 }]);

    expect((await t.paddle.subscriptions.update(id, change)).items).toMatchObject([
      { quantity: 12 },
    ]);
    expect((await transactionsOf(id))[0]).toMatchObject({
      origin: 'subscription_update',
      status: 'completed',
      details: { totals: { grandTotal } },
    });
  });

  test('gives credit for a prorated reduction, which a later checkout spends', async () => {
    const { id, customerId, seats } = await subscribe();
    await t.paddle.subscriptions.update(id, seats(4, 'prorated_immediately'));
    const balance = async () => (await t.paddle.customers.getCreditBalance(customerId))[0].balance;
    expect(await balance()).toMatchObject({ available: '5950' });

    const later = await t.paddle.transactions.create({
      customerId,
      items: [{ priceId: await t.price(100), quantity: 1 }],
    });
    await t.control(`/transactions/${later.id}/pay`);
    expect((await t.paddle.transactions.get(later.id)).details.totals).toMatchObject({
      total: '11900',
      credit: '5950',
      grandTotal: '5950',
    });
    expect(await balance()).toMatchObject({ available: '0', used: '5950' });
  });

  test.each([
    ['do_not_bill', ['12000', '9000']],
    ['prorated_immediately', ['12000', '3000', '9000']],
    ['prorated_next_billing_period', ['15000', '9000']],
    ['full_immediately', ['12000', '12000', '9000']],
    ['full_next_billing_period', ['24000', '9000']],
  ])('with %s, then a renewal, bills %j', async (mode, subtotals) => {
    const { id, seats } = await subscribe();
    await t.paddle.subscriptions.update(id, seats(12, mode));
    const { nextTransaction } = await t.paddle.subscriptions.get(id, {
      include: ['next_transaction'],
    });
    expect(nextTransaction.details.totals.subtotal).toBe(subtotals[0]);
    await advance(32);
    expect((await transactionsOf(id)).map(({ details }) => details.totals.subtotal)).toEqual(
      subtotals,
    );
  });

  test('is refused without a mode, on a failing card, or for a tiny charge', async () => {
    const { id, seats, daysLeft } = await subscribe({ card: '4000 0027 6000 3184' });
    const refusalOf = (change) =>
      t.paddle.subscriptions.update(id, change).catch(({ code }) => code);
    expect(await refusalOf(seats(10))).toBe(
      'subscription_items_update_missing_proration_billing_mode',
    );
    expect(await refusalOf(seats(10, 'prorated_immediately'))).toBe(
      'subscription_payment_declined',
    );
    await advance(daysLeft - 1);
    expect(await refusalOf(seats(10, 'prorated_immediately'))).toBe(
      'subscription_update_transaction_balance_less_than_charge_limit',
    );
    expect((await get(id)).items).toMatchObject([{ quantity: 9 }]);
  });

  test('goes past due on a failing card when told to apply the change anyway', async () => {
    const { id, seats } = await subscribe({ card: '4000 0027 6000 3184' });
    const change = { ...seats(12, 'prorated_immediately'), onPaymentFailure: 'apply_change' };
    expect(await t.paddle.subscriptions.update(id, change)).toMatchObject({
      status: 'past_due',
      items: [{ quantity: 12 }],
    });
  });

  test('can move the renewal date', async () => {
    const { id } = await subscribe();
    const nextBilledAt = new Date(t.sandbox.now().getTime() + 50 * day).toISOString();
    await t.paddle.subscriptions.update(id, { nextBilledAt, prorationBillingMode: 'do_not_bill' });
    await advance(51);
    expect(await transactionsOf(id)).toMatchObject([
      { billingPeriod: { startsAt: nextBilledAt } },
      {},
    ]);
  });
});

test('annual prices in place of monthly ones begin a year now, and credit the rest of the month', async () => {
  const { id, daysLeft } = await subscribe();
  await advance(daysLeft / 2);
  const items = [{ priceId: await t.price(100, 'year'), quantity: 9 }];
  await expect(
    t.paddle.subscriptions.update(id, {
      items,
      prorationBillingMode: 'prorated_next_billing_period',
    }),
  ).rejects.toMatchObject({ code: 'subscription_new_items_not_valid' });

  const change = { items, prorationBillingMode: 'prorated_immediately' };
  const { immediateTransaction } = await t.paddle.subscriptions.previewUpdate(id, change);
  expect(Number(immediateTransaction.details.totals.subtotal)).toBeCloseTo(90_000 - 4500, -1);
  const { billingCycle, currentBillingPeriod } = await t.paddle.subscriptions.update(id, change);
  expect(billingCycle.interval).toBe('year');
  expect((Date.parse(currentBillingPeriod.endsAt) - t.sandbox.now()) / day).toBeCloseTo(365, -1);
  expect((await transactionsOf(id))[0]).toMatchObject({
    origin: 'subscription_update',
    billingPeriod: currentBillingPeriod,
  });
});
