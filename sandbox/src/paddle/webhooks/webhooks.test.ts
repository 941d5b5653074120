import { createHmac } from 'node:crypto';
import { afterEach, expect, test } from '@jest/globals';
import { useSandbox } from '../../testing/use-sandbox';

const t = useSandbox();

afterEach(() => t.control('/webhooks', { mode: 'normal' }));

/** The ids of the events that paying sends in this mode. */
async function payIn(mode) {
  const { id } = await t.order([{ priceId: await t.price(10, 'year'), quantity: 1 }]);
  await t.control('/webhooks', { mode });
  const before = t.received.length;
  await t.control(`/transactions/${id}/pay`);
  return t.received.slice(before).map(({ event }) => event.event_id);
}

test('a webhook is signed over its bytes with real time, wherever the billing clock is', async () => {
  await t.control('/clock', { advanceDays: 100 });
  await payIn('normal');
  const { body, signature } = t.received.at(-1);
  const [, seconds, hash] = /^ts=(\d+);h1=(\w+)$/.exec(signature);
  expect(hash).toBe(
    createHmac('sha256', t.sandbox.paddle.webhookSecret).update(`${seconds}:${body}`).digest('hex'),
  );
  expect(Number(seconds) * 1000).toBeLessThanOrEqual(Date.now());
});

test('duplicate sends every event twice', async () => {
  const ids = await payIn('duplicate');
  expect([ids.length, new Set(ids).size]).toEqual([12, 6]);
});

test('shuffle sends every event once, out of order', async () => {
  const ids = await payIn('shuffle');
  expect(new Set(ids).size).toBe(6);
  expect(ids).not.toEqual(ids.toSorted());
});

test('drop never sends an event, which stays in the list', async () => {
  expect(await payIn('drop')).toEqual([]);
  expect(await t.webhooksOf(() => t.control('/webhooks', { mode: 'normal' }))).toEqual([]);
  const [latest] = await t.paddle.events.list().next();
  expect(latest.eventType).toBe('transaction.completed');
  expect(t.received.map(({ event }) => event.event_id)).not.toContain(latest.eventId);
});

test('a refused webhook is sent again, even after a restart, until it is accepted', async () => {
  t.shopStatus = 500;
  const refused = await payIn('normal');
  await t.start();
  t.shopStatus = 200;
  t.received.length = 0;
  await t.control('/clock', { advanceDays: 0 });
  expect(t.received.map(({ event }) => event.event_id)).toEqual(expect.arrayContaining(refused));
  expect(await t.webhooksOf(() => t.control('/clock', { advanceDays: 1 }))).toEqual([]);
});
