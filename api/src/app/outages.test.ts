import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { openDatabase } from '../domain/schema/open-database';
import { DatabaseUnavailable } from '../platform/database/unavailable';
import { poolerUrl, postgresUrl } from '../testing/databases';
import { networkTo } from '../testing/network';
import { products } from '../testing/test-customer';
import { useShop } from '../testing/test-shop';

const patienceMs = 2000;
const suite = { product: products.suite, quantity: 1 };
const unavailable = { status: 503, code: 'database-unavailable', retryAfter: '5' };
const outcome = ({ status, body, headers }) => ({
  status,
  code: body.code,
  retryAfter: headers.get('retry-after'),
});

for (const [server, serverUrl] of Object.entries({ PostgreSQL: postgresUrl, PgBouncer: poolerUrl }))
  (serverUrl ? describe : describe.skip)(`on a failing network to ${server}`, () => {
    const t = useShop();
    let direct, network, database, buyer;

    beforeAll(async () => {
      direct = t.shop.db;
      network = await networkTo(new URL(new URL(t.databaseUrl).pathname, serverUrl).href);
      database = await openDatabase({ url: network.url, stamp: 'sandbox', patienceMs });
      await t.restart({ database });
      buyer = await t.customer();
      await buyer.buy(suite);
    });
    afterEach(() => network.mend());
    afterAll(async () => {
      network.close();
      await database.close();
    });

    /** Asks until the pool has no bad connection left. */
    async function recovered() {
      const pings = () => Promise.all(Array.from({ length: 10 }, database.ping));
      while (!(await pings().catch(() => sleep(50))));
    }

    test('a job on a silent connection fails, and a later run delivers what was paid', async () => {
      await t.control('webhooks', { mode: 'drop' });
      const order = await buyer.order(suite);
      await t.control(`transactions/${order.transactionId}/pay`);
      await database.ping();
      network.silence();
      await expect(t.shop.jobs.run('mail')).rejects.toThrow('went silent');
      await recovered();
      await t.runJobs();
      expect(await buyer.licences()).toHaveLength(2);
    });

    test('a request on a silent connection is told to try again', async () => {
      await database.ping();
      network.silence();
      expect(outcome(await buyer.call('GET /api/licences'))).toEqual(unavailable);
      await recovered();
    });

    test('a statement that is only slow is left to finish, unless its answer is lost', async () => {
      const slow = (seconds) => sql`select pg_sleep(${seconds})`.execute(database.db);
      expect((await slow((2.2 * patienceMs) / 1000)).rows).toHaveLength(1);

      const lost = slow((1.2 * patienceMs) / 1000);
      const sleeping = sql`select from pg_stat_activity
        where datname = current_database() and wait_event = 'PgSleep'`;
      while ((await sleeping.execute(direct)).rows.length === 0) await sleep(10);
      network.silence();
      await expect(lost).rejects.toThrow(DatabaseUnavailable);
      await recovered();
    });

    test('the server ends a transaction that is left idle, and the limit ends with it', async () => {
      const limit = async (db) =>
        Object.values((await sql`show idle_in_transaction_session_timeout`.execute(db)).rows[0]);
      const snapshot = database.db.transaction().setIsolationLevel('repeatable read');
      expect(await database.db.transaction().execute(limit)).toEqual(['1min']);
      expect(await snapshot.execute(limit)).toEqual(['1min']);
      expect(await limit(database.db)).toEqual(['0']);
    });

    test.each([
      ['breaks', () => network.cut()],
      ['is ended by the server', (pid) => sql`select pg_terminate_backend(${pid})`.execute(direct)],
    ])('a request whose connection %s is told to try again', async (_, fail) => {
      const waiting = sql`select pid from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock'`;
      await direct.transaction().execute(async (tx) => {
        await sql`lock table licences`.execute(tx);
        const answer = buyer.call('GET /api/licences');
        let blocked;
        while (!(blocked = (await waiting.execute(direct)).rows[0])) await sleep(10);
        await fail(blocked.pid);
        expect(outcome(await answer)).toEqual(unavailable);
      });
    });

    test('so is one whose connection is never answered', async () => {
      network.cut('unanswered');
      const answers = await Promise.all(
        Array.from({ length: 15 }, () => buyer.call('GET /api/licences')),
      );
      expect(answers.map(outcome)).toEqual(Array(15).fill(unavailable));
    });

    test('a server that only reads is unavailable, and a wrong statement is not', async () => {
      const write = database.db.transaction().setAccessMode('read only');
      await expect(write.execute((tx) => tx.deleteFrom('outbox').execute())).rejects.toThrow(
        DatabaseUnavailable,
      );
      await expect(sql`select 1 / 0`.execute(database.db)).rejects.toMatchObject({ code: '22012' });
    });

    test('while connections are refused, every route that needs one says when to try again', async () => {
      const [{ key }] = await buyer.licences();
      const { paths } = (await t.call('GET /api/openapi.json')).body;
      const { email, token } = buyer;
      const device = { key, deviceId: 'desk' };
      const bodies = {
        '/api/orders': { email, lines: [suite] },
        '/api/activations': device,
        '/api/activations/refresh': device,
        '/api/updates': { key },
        '/api/key-requests': { email },
      };
      network.cut();

      const answers = {};
      for (const [path, operations] of Object.entries(paths)) {
        for (const [verb, { security = [] }] of Object.entries(operations)) {
          const route = `${verb.toUpperCase()} ${path}`;
          const body = verb === 'post' ? (bodies[path] ?? {}) : undefined;
          const url = route.replace(/\{.*?\}/g, randomUUID());
          const answer = outcome(await t.call(url, { token, body }));
          const signsIn =
            security.length > 0 && security.every((one) => Object.keys(one).length > 0);
          if (signsIn || answer.status >= 500 || (body && bodies[path])) answers[route] = answer;
        }
      }
      const event = { event_id: 'evt_1', event_type: 'x', occurred_at: new Date(), data: {} };
      answers.webhook = outcome(await t.deliver(event));

      const routes = Object.keys(answers);
      expect(routes.length).toBeGreaterThan(80);
      expect(answers).toEqual(Object.fromEntries(routes.map((route) => [route, unavailable])));
      await network.mend();
      expect((await buyer.call('GET /api/licences')).status).toBe(200);
    });
  });
