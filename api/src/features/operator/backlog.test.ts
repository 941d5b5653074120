import { describe, expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { backlogLists, listNames } from './backlog';

const t = useShop();
const operator = new TestOperator(t);
const suite = { product: products.suite, quantity: 1 };

const settle = (action, list, id) => operator.ask('settlements', { action, list, id });
const refusal = (action, list, id) => operator.refusal('settlements', { action, list, id });
const listed = async (list) => (await t.backlog(list)).map(({ id }) => id);

async function inbox(name, query = '') {
  const { body } = await t.call(`GET /api/admin/inbox${query}`, { token: t.options.adminToken });
  return body.lists.find(({ list }) => list === name);
}
const inInbox = async (list, id) => (await inbox(list))?.items.find((item) => item.id === id);
const of = ({ email }) => ({ email, customerId: expect.any(String) });

test('every list but that of overdue invoices has a remedy, which refuses what is not on the list', async () => {
  expect([...listNames].sort()).toEqual(Object.keys(backlogLists).sort());
  for (const list of listNames) {
    const action = list === 'stuck-subscriptions' ? 'retry' : 'dismiss';
    const code = list === 'overdue-invoices' ? 'bad-action' : 'not-found';
    expect(await refusal(action, list, 'nonsense')).toBe(code);
  }
  expect(await refusal('retry', 'held-orders', 'nonsense')).toBe('bad-action');
});

describe('a held order', () => {
  /** Orders three seats, and pays for what `edit` makes of the item. */
  async function held(edit) {
    const buyer = await t.customer();
    const placed = await buyer.order({ product: products.trainer, quantity: 3 });
    const { items } = await t.paddle(`GET /transactions/${placed.transactionId}`);
    const item = { price_id: items[0].price.id, quantity: 3, ...edit };
    await t.paddle(`PATCH /transactions/${placed.transactionId}`, { items: [item] });
    const order = await buyer.pay(placed);
    expect(await listed('held-orders')).toContain(order.id);
    return { buyer, order };
  }

  test('is fulfilled once, however often it is asked for or replayed', async () => {
    const { buyer, order } = await held({ quantity: 1 });
    const attempts = [1, 2, 3].map(() => refusal('fulfil', 'held-orders', order.id));
    expect((await Promise.all(attempts)).sort()).toEqual(['not-found', 'not-found', undefined]);
    await operator.replay([order.transactionId]);

    const { status, licences } = await buyer.readOrder(order);
    expect([status, licences.length]).toEqual(['fulfilled', 3]);
    expect((await buyer.mail()).at(-1).text).toContain(licences[2].key);
    expect((await t.paddle(`GET /subscriptions/${order.subscriptionId}`)).items).toMatchObject([
      { quantity: 3 },
    ]);
  });

  test('is in the inbox with what was ordered and paid, and counted beyond the limit', async () => {
    const [{ buyer, order }, other] = [await held({ quantity: 1 }), await held({ quantity: 1 })];
    const item = await inInbox('held-orders', order.id);
    expect(item).toMatchObject({ ...of(buyer), ordered: { lines: [{ quantity: 3 }] } });
    const [{ title }] = item.ordered.lines;
    expect(item.problem).toBe(`Ordered 3 × ${title}, but paid for 1 × ${title}.`);
    expect(item.amount).toEqual({ total: item.ordered.total / 3, currency: 'EUR' });
    expect(await inbox('held-orders', '?limit=1')).toMatchObject({ count: 2, items: [item] });
    for (const { id } of [order, other.order]) await settle('dismiss', 'held-orders', id);
    expect(await inbox('held-orders')).toBeUndefined();
  });

  test('is not fulfilled while its refund waits for Paddle', async () => {
    const { order } = await held({ quantity: 1 });
    const path = `transactions/${order.transactionId}/refund`;
    const { id } = await t.control(path, { status: 'pending_approval' });
    await t.runJobs();
    expect((await inInbox('held-orders', order.id)).problem).toMatch(/A refund is waiting/);
    expect(await refusal('fulfil', 'held-orders', order.id)).toBe('cannot-fulfil');
    await t.control(`adjustments/${id}/reject`);
    await t.runJobs();
    expect(await refusal('fulfil', 'held-orders', order.id)).toBeUndefined();
  });

  test('that was paid at another price is still undone by its refund', async () => {
    const other = await (await t.customer()).order({ product: products.trainer, quantity: 50 });
    const { items } = await t.paddle(`GET /transactions/${other.transactionId}`);
    const { buyer, order } = await held({ price_id: items[0].price.id });
    await settle('fulfil', 'held-orders', order.id);
    await t.control(`transactions/${order.transactionId}/refund`);
    await t.runJobs();
    expect(await buyer.licences()).toMatchObject(
      Array(3).fill({ status: 'revoked', renews: false }),
    );
  });

  test('gets the renewals that were paid while it waited', async () => {
    const { buyer, order } = await held({ quantity: 4 });
    await t.advance(35);
    await settle('fulfil', 'held-orders', order.id);
    const ends = (await buyer.licences()).map(
      ({ paidUntil }) => new Date(paidUntil) > t.shop.now(),
    );
    expect(ends).toEqual([true, true, true]);

    const doubts = await t.backlog('doubtful-payments');
    const { id } = doubts.find(({ orderId }) => orderId === order.id);
    expect(await inInbox('doubtful-payments', id)).toMatchObject(of(buyer));
    await settle('dismiss', 'doubtful-payments', id);
    await operator.replay([id]);
    expect(await listed('doubtful-payments')).not.toContain(id);
  });

  test('that is dismissed grants nothing and stops its subscription', async () => {
    const { buyer, order } = await held({ quantity: 1 });
    await settle('dismiss', 'held-orders', order.id);
    await operator.replay([order.transactionId]);
    expect(await listed('held-orders')).not.toContain(order.id);
    expect(await buyer.licences()).toEqual([]);
    const { scheduled_change } = await t.paddle(`GET /subscriptions/${order.subscriptionId}`);
    expect(scheduled_change).toMatchObject({ action: 'cancel' });
  });

  test('for support paid twice adds a second year, but never to what has left the buyer', async () => {
    const buyer = await t.customer();
    const gift = { email: buyer.email, product: products.suite, until: '2080-01-01' };
    const [{ id }] = (await operator.ask('licences/issue', gift)).licences;
    const line = { product: products.support, licenceIds: [id] };
    const tabs = [await buyer.order(line), await buyer.order(line), await buyer.order(line)];
    for (const tab of tabs) await buyer.pay(tab);

    await settle('fulfil', 'held-orders', tabs[1].id);
    expect(await buyer.licences()).toMatchObject([{ paidUntil: '2082-01-01T00:00:00.000Z' }]);
    const heir = await t.customer();
    const offer = await buyer.ask('POST /api/transfers', { licenceId: id, email: heir.email });
    await heir.ask(`POST /api/transfers/${offer.id}/accept`);
    expect(await refusal('fulfil', 'held-orders', tabs[2].id)).toBe('cannot-fulfil');
    expect(await listed('held-orders')).toContain(tabs[2].id);
  });
});

test('a dismissed refund stays off the list', async () => {
  const buyer = await t.customer();
  const { transactionId, lineIds } = await buyer.buy(suite);
  const { id } = await t.control(`transactions/${transactionId}/refund`, {
    line: lineIds[0],
    amount: 500,
  });
  await t.runJobs();
  expect(await inInbox('unmatched-refunds', id)).toMatchObject(of(buyer));
  await settle('dismiss', 'unmatched-refunds', id);
  await operator.replay([transactionId]);
  expect(await listed('unmatched-refunds')).not.toContain(id);
  expect((await operator.find(buyer.email)).timeline.at(-1)).toMatchObject({
    kind: 'refund-dismissed',
  });
});

test('a failed event says why a retry failed, and stays dismissed when it comes again', async () => {
  const broken = {
    event_id: 'evt_broken',
    event_type: 'transaction.completed',
    occurred_at: new Date().toISOString(),
    data: { id: 'txn_broken' },
  };
  await t.deliver(broken);
  await t.runJobs();
  expect(await refusal('retry', 'failed-events', 'evt_broken')).toBe('still-failing');
  expect(await inInbox('failed-events', 'evt_broken')).toMatchObject({
    customerId: null,
    subject: 'transaction.completed',
  });
  await settle('dismiss', 'failed-events', 'evt_broken');
  expect(t.logged.splice(0)).toContainEqual(expect.objectContaining({ level: 'error' }));
  await t.deliver(broken);
  await t.skipWaits();
  await t.runJobs();
  expect(await listed('failed-events')).toEqual([]);
});

test('failed mail is sent by a retry, or dropped', async () => {
  const buyer = await t.customer();
  await t.runJobs();
  await t.control('faults', { service: 'mail', mode: 'down' });
  await buyer.buy(suite);
  await buyer.mail();
  const [id] = await listed('failed-mail');
  expect(await inInbox('failed-mail', id)).toMatchObject(of(buyer));
  expect(await refusal('retry', 'failed-mail', id)).toBe('still-failing');
  await t.control('faults', { service: 'mail', mode: 'normal' });
  await settle('retry', 'failed-mail', id);
  expect(await buyer.mail()).toHaveLength(1);

  await t.control('faults', { service: 'mail', mode: 'down' });
  await operator.ask('licences/resend', { reference: buyer.email });
  await buyer.mail();
  await settle('dismiss', 'failed-mail', (await listed('failed-mail'))[0]);
  await t.control('faults', { service: 'mail', mode: 'normal' });
  await t.skipWaits();
  expect(await buyer.mail()).toHaveLength(1);
});

test('a subscription that lagged while Paddle was down catches up on a retry', async () => {
  const buyer = await t.customer();
  const order = await buyer.buy(suite);
  await t.runJobs();
  await t.control('faults', { service: 'paddle', mode: 'down' });
  await operator.ask('licences/revoke', { orderId: order.id });
  await t.shop.jobs.run('subscriptions');
  expect(await listed('stuck-subscriptions')).toEqual([order.subscriptionId]);
  expect(await inInbox('stuck-subscriptions', order.subscriptionId)).toMatchObject(of(buyer));
  await t.control('faults', { service: 'paddle', mode: 'normal' });
  await settle('retry', 'stuck-subscriptions', order.subscriptionId);
  expect(await buyer.subscriptions()).toMatchObject([{ status: 'ending' }]);
});
