import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { openDatabase } from '../domain/schema/open-database';
import { eraseCustomer } from '../features/operator/erase-customer';
import { exportCustomer } from '../features/operator/export-customer';
import { previewErasure } from '../features/operator/plan-erasure';
import { postgresUrl } from '../testing/databases';
import { products } from '../testing/test-customer';
import { TestOperator } from '../testing/test-operator';
import { useShop } from '../testing/test-shop';

const t = useShop();
const operator = new TestOperator(t);
const suite = { product: products.suite, quantity: 1 };
const read = async (query) => (await query.execute(t.shop.db)).rows;
const mention = (id, email) =>
  t.deliver({
    event_id: id,
    event_type: 'customer.updated',
    occurred_at: t.shop.now(),
    data: { email },
  });

test('an event is found by an address in it, however that is spelt, and by no longer one', async () => {
  const { email } = await t.customer("o'neil+sim@xn--mller-kva.example");
  await operator.ask('licences/issue', { email, product: products.suite });
  await mention('evt_upper', email.toUpperCase());
  await mention('evt_unicode', "Write to <o'neil+sim@müller.example>.");
  await mention('evt_longer', `${email}.au`);
  const { paddleEvents } = await operator.ask('customers/export', { email });
  expect(paddleEvents.map(({ event_id }) => event_id).sort()).toEqual(['evt_unicode', 'evt_upper']);
});

(postgresUrl ? test : test.skip)(
  'an export and an erasure read none of the events, mail and history of others',
  async () => {
    const { email } = await t.customer().then(async (one) => (await one.buy(suite), one));
    await read(sql`create view others as select n, 'info@school-' || n || '.example' as email
        from generate_series(1, 10000) as n;
      insert into events (id, type, subject_id, occurred_at, applied_at, body)
        select 'evt_' || n, 'x', 'txn_' || n, now(), now(), json_build_object('email', email) from others;
      insert into outbox (id, recipient, subject, body, status, sent_at)
        select gen_random_uuid(), email, '', '', 'sent', now() from others;
      insert into history (at, kind, actor, actor_name, customer_id)
        select now(), 'seat-assigned', 'customer', email, gen_random_uuid() from others;
      analyze events, outbox, history`);
    const rowsRead = async () => {
      const [{ rows }] = await read(sql`select sum(seq_tup_read + idx_tup_fetch)::int as rows
        from pg_stat_user_tables where relname in ('events', 'outbox', 'history')`);
      return rows;
    };
    const before = await rowsRead();

    // A connection reports what it has read when it ends, at the latest.
    const url = `${t.databaseUrl}?application_name=measured`;
    const { db, close } = await openDatabase({ url, stamp: 'sandbox' });
    const [shop, by] = [{ ...t.shop, db }, { actor: 'operator' }];
    expect((await exportCustomer(shop, email, by)).paddleEvents).not.toEqual([]);
    await eraseCustomer(shop, { email, revokeLicences: true }, by);
    await close();
    const open = sql`select from pg_stat_activity where application_name = 'measured'`;
    while ((await read(open)).length > 0) await sleep(10);
    expect((await rowsRead()) - before).toBeGreaterThan(0);
    expect((await rowsRead()) - before).toBeLessThan(2000);
  },
);

test('after 90 days an event keeps only its ids, and is still known when it comes again', async () => {
  const buyer = await t.customer();
  const { email } = buyer;
  const { transactionId } = await buyer.buy(suite);
  await mention('evt_named', email);
  await read(sql`insert into events (id, type, occurred_at, body, retry_at)
    values ('evt_failing', 'x', now(), 'needed', 'infinity')`);
  const { left } = await previewErasure(t.shop, email);
  const stored = sql`select body, applied_at from events
    where subject_id = ${transactionId} and type = 'transaction.completed'`;
  const [whole] = await read(stored);

  await t.advance(89);
  await t.shop.jobs.run('oldEvents');
  expect(await read(stored)).toEqual([whole]);

  await t.advance(2);
  await t.shop.jobs.run('oldEvents');
  expect((await t.deliver(JSON.parse(whole.body))).status).toBe(200);
  const [trimmed] = await read(stored);
  expect(trimmed.appliedAt).toEqual(whole.appliedAt);
  expect(JSON.parse(trimmed.body).data).toEqual({
    id: transactionId,
    customer_id: left.paddleCustomers[0],
  });
  expect((await previewErasure(t.shop, email)).left).toEqual(left);
  expect(await read(sql`select id from events where body like '%@%' or body = 'needed'`)).toEqual([
    { id: 'evt_failing' },
  ]);
});

test('sent mail is forgotten after 400 days, and unsent mail is not', async () => {
  await read(sql`insert into outbox (id, recipient, subject, body, status, created_at, sent_at)
    select gen_random_uuid(), 'old@example.com', status || ' ' || days, '', status, at,
      case status when 'sent' then at end
    from (values ('sent', 399), ('sent', 401), ('refused', 401)) as kinds (status, days),
      lateral (select ${t.shop.now()}::timestamptz - days * interval '24 hours' as at) as past`);
  await t.shop.jobs.run('oldMail');
  expect(
    await read(sql`select subject from outbox where recipient = 'old@example.com' order by 1`),
  ).toEqual([{ subject: 'refused 401' }, { subject: 'sent 399' }]);
});
