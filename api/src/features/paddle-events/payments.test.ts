import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const suite = { product: products.suite, quantity: 1 };
const event = (type, data) => ({
  event_id: `evt_${randomUUID()}`,
  event_type: type,
  occurred_at: '2027-01-01T00:00:00.000001Z',
  data,
});
const stored = ({ event_id }) =>
  t.shop.db.selectFrom('events').selectAll().where('id', '=', event_id).executeTakeFirst();

async function paidUnheard() {
  const buyer = await t.customer();
  await t.control('webhooks', { mode: 'drop' });
  const order = await buyer.buy(suite);
  const transaction = await t.paddle(`GET /transactions/${order.transactionId}`);
  return { buyer, order, completed: event('transaction.completed', transaction) };
}

describe('a webhook', () => {
  test('with a wrong, old, future or missing signature changes nothing', async () => {
    const { buyer, completed } = await paidUnheard();
    const answers = [
      await t.deliver(completed, { secret: 'guessed' }),
      await t.deliver(completed, { secret: '' }),
      await t.deliver(completed, { ageSeconds: 400 }),
      await t.deliver(completed, { ageSeconds: -400 }),
      await t.call('POST /api/webhooks/paddle', { body: completed }),
      await t.call('POST /api/webhooks/paddle'),
    ];
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(401));
    expect(await stored(completed)).toBeUndefined();
    expect(await buyer.licences()).toEqual([]);
  });

  test('under either secret, however often and under whatever id, issues once', async () => {
    const { buyer, completed } = await paidUnheard();
    const answers = await Promise.all([
      t.deliver(completed, { secret: 'the-next-secret', ageSeconds: 60 }),
      t.deliver(completed),
      t.deliver(event(completed.event_type, completed.data)),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    await t.runJobs();
    expect(await buyer.licences()).toHaveLength(1);
    expect(await buyer.mail()).toHaveLength(1);
  });

  test('of an unknown type, or for another transaction with our custom data, is only kept', async () => {
    const { buyer, completed } = await paidUnheard();
    const foreign = structuredClone(completed.data);
    foreign.id = 'txn_foreign';
    for (const line of foreign.details.line_items) line.id += 'x';
    for (const one of [
      event('weather.changed', { text: '\0' }),
      event('transaction.completed', foreign),
    ]) {
      expect((await t.deliver(one)).status).toBe(200);
      await t.shop.jobs.run('events');
      expect((await stored(one)).appliedAt).not.toBeNull();
    }
    expect(await buyer.licences()).toEqual([]);
  });

  test('that cannot be applied is retried and listed, and blocks no other', async () => {
    const broken = event('transaction.completed', { id: 'txn_broken' });
    expect((await t.deliver(broken)).status).toBe(200);
    const buyer = await t.customer();
    await t.skipWaits();
    await buyer.buy(suite);

    expect(await buyer.licences()).toHaveLength(1);
    const [listed] = await t.backlog('failed-events');
    expect(listed).toMatchObject({ id: broken.event_id, error: expect.stringContaining('origin') });
    expect(listed.attempts).toBeGreaterThan(1);
    await t.shop.db.deleteFrom('events').where('id', '=', broken.event_id).execute();
    expect(t.logged.splice(0)).toContainEqual(expect.objectContaining({ level: 'error' }));
  });

  test('that is older by a microsecond does not move a subscription back', async () => {
    const buyer = await t.customer();
    const { subscriptionId } = await buyer.buy(suite);
    const data = await t.paddle(`GET /subscriptions/${subscriptionId}`);
    const at = (status, microsecond) => ({
      ...event('subscription.updated', { ...data, status, updated_at: '2090-01-01T00:00:00Z' }),
      occurred_at: `2090-01-01T00:00:00.00000${microsecond}Z`,
    });
    for (const one of [at('paused', 2), at('active', 1)]) await t.deliver(one);
    await t.shop.jobs.run('events');
    expect(await buyer.subscriptions()).toMatchObject([{ status: 'paused' }]);
  });
});

describe('a refund', () => {
  async function refund(transactionId, body?) {
    const adjustment = await t.control(`transactions/${transactionId}/refund`, body);
    await t.runJobs();
    return adjustment;
  }
  const unmatched = async () => (await t.backlog('unmatched-refunds')).map(({ id }) => id);

  test('in full revokes the licence and stops its billing', async () => {
    const buyer = await t.customer();
    const order = await buyer.buy(suite);
    const { id } = await refund(order.transactionId);
    expect(await buyer.licences()).toMatchObject([{ status: 'revoked', renews: false }]);
    expect(await buyer.readOrder(order)).toMatchObject({ status: 'refunded', licences: [] });
    const { scheduled_change } = await t.paddle(`GET /subscriptions/${order.subscriptionId}`);
    expect(scheduled_change).toMatchObject({ action: 'cancel' });
    expect(await unmatched()).not.toContain(id);
  });

  test('of one line undoes that line alone', async () => {
    const buyer = await t.customer();
    const order = await buyer.buy(
      { ...suite, addOns: ['hud'] },
      { product: products.ceoSuite, quantity: 1 },
    );
    const [, , hud, a320] = order.lineIds;
    await refund(order.transactionId, { line: [hud, a320] });

    expect(await buyer.licences()).toMatchObject([
      { status: 'active', addOns: [], renews: true },
      { status: 'revoked', renews: false },
    ]);
    expect((await t.paddle(`GET /subscriptions/${order.subscriptionId}`)).items).toHaveLength(1);
    expect((await buyer.readOrder(order)).status).toBe('fulfilled');
  });

  test('of part of a line is only listed, until the rest is refunded too', async () => {
    const buyer = await t.customer();
    const { transactionId, lineIds } = await buyer.buy({ ...suite, addOns: ['hud'] });
    const before = await buyer.licences();
    const { id } = await refund(transactionId, { line: lineIds[2], amount: 19_000 });
    expect(await buyer.licences()).toEqual(before);
    expect(await unmatched()).toContain(id);

    await refund(transactionId, { line: lineIds[2], amount: 100_000 });
    expect(await buyer.licences()).toMatchObject([{ addOns: [] }]);
    expect(await unmatched()).not.toContain(id);
  });

  test.each([
    ['approve', 'revoked'],
    ['reject', 'active'],
  ])('counts only once it is decided: %s leaves the licence %s', async (decision, status) => {
    const buyer = await t.customer();
    const { transactionId } = await buyer.buy(suite);
    const pending = await refund(transactionId, { status: 'pending_approval' });
    expect(await buyer.licences()).toMatchObject([{ status: 'active' }]);
    await t.control(`adjustments/${pending.id}/${decision}`);
    await t.deliver(event('adjustment.created', pending));
    await t.runJobs();
    expect(await buyer.licences()).toMatchObject([{ status }]);
  });

  test('of a period that an extension was stacked on is listed', async () => {
    const buyer = await t.customer();
    const { subscriptionId } = await buyer.buy(suite);
    const licenceIds = (await buyer.licences()).map(({ id }) => id);
    const extend = async (id) => {
      await buyer.ask(`POST /api/subscriptions/${id}/stop`, {});
      return buyer.buy({ product: products.support, licenceIds });
    };
    const first = await extend(subscriptionId);
    const second = await extend(first.subscriptionId);
    const beneath = await refund(first.transactionId);
    const top = await refund(second.transactionId);
    expect(await unmatched()).toContain(beneath.id);
    expect(await unmatched()).not.toContain(top.id);
  });

  test('of a renewal removes that period and keeps the licence', async () => {
    const buyer = await t.customer();
    await buyer.buy(suite);
    const [{ paidUntil }] = await buyer.licences();
    await t.advance(370);
    expect((await buyer.licences())[0].paidUntil > paidUntil).toBe(true);
    const { orders } = await buyer.ask('GET /api/orders');
    await refund(orders[0].invoices[0].id);
    expect(await buyer.licences()).toMatchObject([{ status: 'active', paidUntil, renews: true }]);
  });
});

test.each([false, true])(
  'a chargeback suspends, and its reversal restores (warning: %s)',
  async (warning) => {
    const buyer = await t.customer();
    const { transactionId } = await buyer.buy(suite);
    const before = await buyer.licences();
    const { id } = await t.control(`transactions/${transactionId}/chargeback`, { warning });
    await t.runJobs();
    expect(await buyer.licences()).toMatchObject([{ status: 'suspended' }]);
    expect((await buyer.ask('GET /api/attention')).items).toMatchObject([
      { kind: 'licences-suspended', count: 1 },
    ]);
    await t.control(`adjustments/${id}/reverse`);
    await t.runJobs();
    expect(await buyer.licences()).toEqual(before);
  },
);
