import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createShop } from '../../app/create-api';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { httpLimits } from '../limits';

const t = useShop();
const operator = new TestOperator(t);
const suite = { product: products.suite, quantity: 1 };
const ask = (email) => t.call('POST /api/key-requests', { body: { email } });
const stored = (email) =>
  t.shop.db.selectFrom('keyRequests').selectAll().where('email', '=', email).execute();

async function answers(customer) {
  await t.shop.jobs.run('keyRequests');
  return (await customer.mail()).filter(({ text }) => text.startsWith('Someone asked'));
}

const wait = (time) =>
  sql`update key_requests set asked_at = asked_at - ${time}::interval`.execute(t.shop.db);

test('an owner gets their keys, a student only their seat, and a stranger nothing, all with one answer', async () => {
  const [owner, student, stranger] = [await t.customer(), await t.customer(), await t.customer()];
  await owner.buy({ product: products.trainer, quantity: 2 });
  await t.control(`transactions/${(await owner.buy(suite)).transactionId}/refund`);
  const students = [{ email: student.email }];
  await owner.ask('POST /api/seat-assignments', { product: products.trainer, students });
  const [held, free, refunded] = await owner.licences();

  for (const email of [` ${owner.email.toUpperCase()} `, student.email, stranger.email]) {
    const { status, body } = await ask(email);
    expect({ status, body }).toEqual({ status: 200, body: { received: true } });
  }
  const keysOf = async (one) =>
    (await answers(one)).map(({ text }) => text.match(/\b(\w{5}-){4}\w{5}\b/g));
  expect(refunded.status).toBe('revoked');
  expect(await keysOf(owner)).toEqual([[held.key, free.key]]);
  expect(await keysOf(student)).toEqual([[held.key]]);
  expect(await stranger.mail()).toEqual([]);
  expect(await stored(stranger.email)).toEqual([]);
});

test('an address gets one mail in ten minutes and three in a day, from any number of replicas', async () => {
  const owner = await t.customer();
  await owner.buy(suite);
  await Promise.all([1, 2, 3, 4].map(() => ask(owner.email)));
  await Promise.all([1, 2, 3].map(() => createShop(t.options).jobs.run('keyRequests')));
  const counts = [];
  for (const time of ['9 minutes', '2 minutes', '1 hour', '1 hour', '1 day']) {
    await wait(time);
    await t.shop.jobs.run('keyRequests');
    expect((await ask(owner.email)).status).toBe(200);
    counts.push((await answers(owner)).length);
  }
  expect(counts).toEqual([1, 2, 3, 3, 4]);
});

test('a request is exported and erased with its customer', async () => {
  const owner = await t.customer();
  const { email } = owner;
  await owner.buy(suite);
  await ask(email);
  expect((await operator.ask('customers/export', { email })).keyRequests).toMatchObject([
    { times: 1 },
  ]);
  await operator.ask('customers/erase', { email, revokeLicences: true });
  expect(await stored(email)).toEqual([]);
});

test.each(['', 'nobody', `${'a'.repeat(300)}@example.com`, 5])(
  '%j is no address',
  async (email) => {
    expect((await ask(email)).status).toBe(400);
  },
);

test('a caller who keeps asking is told to wait', async () => {
  for (let count = 0; count < httpLimits.invitationsPerMinute; count++)
    await ask(`n${count}@example.com`);
  expect((await ask('one-more@example.com')).status).toBe(429);
});
