import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createShop } from '../../app/create-api';
import { queueMail } from '../../domain/mail/queue-mail';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { hire } from '../../testing/test-staff';

const t = useShop();
let owner;
let support;
beforeAll(async () => void ([owner, support] = [await hire(t, 'owner'), await hire(t, 'support')]));
afterEach(async () => {
  await t.restart({ paddle: { ...t.options.paddle, apiKey: t.sandbox.paddle.apiKey } });
  await sql`truncate job_runs, paddle_keys, told_alarms, outbox`.execute(t.shop.db);
});

const withKey = (apiKey) => ({ paddle: { ...t.options.paddle, apiKey } });
const subjects = async (reader) => (await reader.mail()).map(({ subject }) => subject);
const age = (table, column, minutes, which = 'true') =>
  sql
    .raw(`update ${table} set ${column} = ${column} - interval '${minutes} minutes' where ${which}`)
    .execute(t.shop.db);

async function alarms(replicas = [t.shop]) {
  for (const job of ['paddleKey', 'health']) {
    await Promise.all(replicas.map(({ jobs }) => jobs.run(job)));
  }
  return (await owner.ask('GET /api/admin/alarms')).alarms;
}
const codes = async (replicas) => (await alarms(replicas)).map(({ code }) => code);

test('a key that expires is announced once at each stage, until every replica has another', async () => {
  const { id, apiKey } = await t.control('api-keys', { expiresInDays: 90 });
  await t.restart(withKey(apiKey));
  const both = [t.shop, createShop(t.options)];
  expect(await codes(both)).toEqual([]);

  const mailed = async () => (await subjects(owner)).filter((one) => /expires on/.test(one));
  await t.control(`api-keys/${id}`, { expiresInDays: 7 });
  expect(await alarms(both)).toMatchObject([{ code: 'key-expiring', urgent: false }]);
  await alarms(both);
  expect(await mailed()).toHaveLength(1);
  await t.control(`api-keys/${id}`, { expiresInDays: 0.5 });
  await alarms(both);
  expect([(await mailed()).length, await subjects(support)]).toEqual([2, []]);

  await t.restart(withKey((await t.control('api-keys')).apiKey));
  await age('paddle_keys', 'seen_at', 2);
  expect(await codes([t.shop, both[1]])).toEqual(['key-expiring']);
  await age('paddle_keys', 'seen_at', 2);
  expect(await codes()).toEqual([]);
});

test.each([
  ['expired', { expiresInDays: 0 }],
  ['revoked', { revoked: true }],
])('a key that is %s stops orders and raises an alarm, with no webhook', async (_, change) => {
  const { id, apiKey } = await t.control('api-keys');
  await t.restart(withKey(apiKey));
  expect(await codes()).toEqual([]);
  await t.control('webhooks', { mode: 'drop' });
  await t.control(`api-keys/${id}`, change);
  await expect(owner.order({ product: products.suite, quantity: 1 })).rejects.toThrow('502');

  await age('paddle_keys', 'checked_at', 2);
  expect(await alarms()).toMatchObject([{ code: 'key-refused', urgent: true }]);
  const { subject, text } = (await owner.mail()).at(-1);
  expect(subject).toBe('Paddle refuses the shop’s API key');
  expect(text).toContain('PADDLE_API_KEY');
});

test('the end of another program’s key, or an outage, says nothing about the shop’s key', async () => {
  expect(await codes()).toEqual([]);
  await t.control('api-keys', { revoked: true });
  expect(await codes()).toEqual([]);
  await t.control('faults', { service: 'paddle', mode: 'down' });
  await age('paddle_keys', 'checked_at', 2);
  await expect(t.shop.jobs.run('paddleKey')).rejects.toThrow('not answering');
  expect(await codes()).toEqual([]);
});

test('a key that may not write is named with what it lacks', async () => {
  const { apiKey } = await t.control('api-keys', { without: ['transaction.write'] });
  await t.restart(withKey(apiKey));
  await expect(owner.order({ product: products.suite, quantity: 1 })).rejects.toThrow('502');
  expect(await alarms()).toMatchObject([
    { code: 'key-lacks-permission', detail: 'It needs transaction.write.' },
  ]);
});

test('a job stalls when no replica gets it done, and a restart does not hide that', async () => {
  await alarms();
  await t.control('faults', { service: 'paddle', mode: 'down' });
  await age('job_runs', 'good_at', 11, "name = 'recovery'");
  await t.restart();
  await expect(t.shop.jobs.run('recovery')).rejects.toThrow();
  expect(await alarms()).toMatchObject([
    { job: 'recovery', urgent: true, detail: expect.stringContaining('Paddle is not answering') },
  ]);
  expect((await subjects(owner)).at(-1)).toBe('Paddle’s events are not being read');

  await t.control('faults', { service: 'paddle', mode: 'normal' });
  const other = createShop(t.options);
  await other.jobs.run('recovery');
  expect(await codes([t.shop, other])).toEqual([]);
});

test('an event that keeps failing raises an alarm, although its job runs, until it is dismissed', async () => {
  const [type, at] = ['transaction.completed', new Date().toISOString()];
  await t.deliver({ event_id: 'evt_broken', event_type: type, occurred_at: at, data: {} });
  await t.shop.jobs.run('events');
  expect(await codes()).toEqual([]);
  for (let attempt = 0; attempt < 10; attempt++) {
    await t.skipWaits();
    await t.shop.jobs.run('events');
  }
  expect(await alarms()).toMatchObject([{ code: 'events-failing', urgent: true }]);
  expect((await subjects(owner)).at(-1)).toBe('Some of Paddle’s events cannot be applied');
  expect(t.logged.splice(0)).toContainEqual(expect.objectContaining({ level: 'error' }));

  const item = { list: 'failed-events', id: 'evt_broken', reason: 'Not ours' };
  await owner.ask('POST /api/admin/settlements', { ...item, action: 'dismiss' });
  expect(await codes()).toEqual([]);
});

test('a shop that was switched off is said to be, and starts again with no alarm', async () => {
  await alarms();
  await age('job_runs', 'good_at', 600);
  const before = await subjects(owner);
  expect((await owner.ask('GET /api/admin/alarms')).alarms).toMatchObject([
    { code: 'jobs-not-running' },
  ]);
  await t.restart();
  expect([await codes(), await subjects(owner)]).toEqual([[], before]);
});

test('mail from a sender that the server refuses is kept, and raises an alarm until it goes', async () => {
  await t.control('faults', { service: 'mail', mode: 'unverified' });
  await queueMail(t.shop.db, t.shop, [{ to: support.email, subject: 'Keys', paragraphs: ['Hi'] }]);
  await t.shop.jobs.run('mail');
  expect(await codes()).toEqual([]);
  await age('outbox', 'created_at', 11);
  expect(await alarms()).toMatchObject([{ job: 'mail', detail: expect.stringContaining('554') }]);

  await t.control('faults', { service: 'mail', mode: 'normal' });
  await t.skipWaits();
  await t.shop.jobs.run('mail');
  expect([await codes(), await subjects(support)]).toEqual([[], ['Keys']]);
});
