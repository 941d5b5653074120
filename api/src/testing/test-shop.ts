import { execFileSync } from 'node:child_process';
import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startSandbox, type Sandbox } from '@aerodeck/sandbox';
import { watchPaddle } from '@aerodeck/sandbox/testing';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import Fastify, { type FastifyInstance } from 'fastify';
import { createShop } from '../app/create-api';
import type { ApiOptions } from '../app/options';
import { serveApi } from '../app/serve-api';
import { loadCatalogue } from '../domain/catalogue/load-catalogue';
import { readEverSold } from '../domain/catalogue/sold-products';
import { syncCatalogue } from '../domain/catalogue/sync-catalogue';
import { openDatabase } from '../domain/schema/open-database';
import type { Shop } from '../domain/shop';
import { folderStore } from '../platform/files/folder-store';
import { createPostgresDatabase, postgresUrl } from './databases';
import { expectOk, send, type Answer, type Call } from './send';
import { TestCustomer } from './test-customer';

export const catalogueFile = fileURLToPath(
  new URL('../../../shared-domain/catalogue.json', import.meta.url),
);

/** Listens on a free loopback port, and gives the address. */
export async function listen(server: Server): Promise<string> {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

type Overrides = (options: ApiOptions) => Partial<ApiOptions>;

/** The API against a sandbox of its own. No job runs by itself: `runJobs` runs them. */
export class TestShop {
  url = '';
  databaseUrl?: string;
  declare shop: Shop;
  declare sandbox: Sandbox;
  declare options: ApiOptions;
  readonly logged: { level: string; message: string; fields: object }[] = [];
  readonly watch = watchPaddle();
  readonly #cleanUps: (() => unknown)[] = [];
  #app?: FastifyInstance;

  async start(overrides?: Overrides): Promise<void> {
    const dataDir = await mkdtemp(join(tmpdir(), 'aerodeck-api-'));
    this.#cleanUps.push(() => rm(dataDir, { recursive: true, force: true }));
    const server = createServer();
    this.url = await listen(server);
    const sandbox = await startSandbox({
      port: 0,
      dataDir,
      shopUrl: this.url,
      observer: this.watch,
    });
    const postgres = postgresUrl ? await createPostgresDatabase() : undefined;
    this.databaseUrl = postgres?.url;
    const database = await openDatabase({ url: postgres?.url, dataDir, stamp: 'sandbox' });
    this.#cleanUps.push(() => postgres?.drop(), database.close);

    const record = (level: string) => (fields: object, message: string) =>
      void this.logged.push({ level, message, fields });
    const options: ApiOptions = {
      database,
      files: folderStore(join(dataDir, 'downloads')),
      catalogue: await loadCatalogue(catalogueFile),
      shopUrl: this.url,
      supportUrl: 'https://support.example',
      trustedOrigins: ['https://trusted.example'],
      adminToken: 'the-operator',
      signingKeys: [randomBytes(32).toString('base64')],
      now: sandbox.now,
      log: { info: record('info'), warn: record('warn'), error: record('error') },
      paddle: {
        ...sandbox.paddle,
        environment: 'sandbox',
        webhookSecrets: ['the-next-secret', sandbox.paddle.webhookSecret],
      },
      paddleCallsPerMinute: sandbox.callsPerMinute,
      identity: sandbox.identity,
      mail: { smtpUrl: sandbox.smtpUrl, from: 'Shop <shop@example.com>' },
    };
    await syncCatalogue(options);
    this.sandbox = sandbox;
    this.options = options;
    await this.restart(overrides?.(options));
    server.on('request', (request, response) => this.#app?.routing(request, response));
    this.#cleanUps.push(
      () => this.#app?.close(),
      () => server.close().closeAllConnections(),
      sandbox.close,
      () => this.shop.jobs.close(),
    );
  }

  /** Another server takes over the address, the database and the sandbox. */
  async restart(changes?: Partial<ApiOptions>): Promise<void> {
    if (this.#app) await this.shop.jobs.close();
    const former = this.#app;
    this.options = { ...this.options, ...changes };
    const { database, catalogue } = this.options;
    this.shop = createShop(this.options, await readEverSold(database.db, catalogue));
    const app = Fastify({ trustProxy: true });
    await app.register((scope) => serveApi(scope, this.shop, this.options));
    await app.ready();
    this.#app = app;
    await former?.close();
  }

  /** A second server, which shares only PostgreSQL with the first. */
  async addReplica(): Promise<{ url: string; shop: Shop }> {
    const database = await openDatabase({ url: this.databaseUrl, dataDir: '', stamp: 'sandbox' });
    const options = { ...this.options, database };
    const app = Fastify({ forceCloseConnections: true, trustProxy: true });
    const shop = createShop(options);
    await app.register((scope) => serveApi(scope, shop, options));
    this.#cleanUps.push(database.close, () => app.close());
    return { url: await app.listen({ host: '127.0.0.1', port: 0 }), shop };
  }

  /** Dumps PostgreSQL. The result starts a server on what the dump held. */
  backUp(): () => Promise<void> {
    const input = execFileSync('pg_dump', ['--format=custom', `${this.databaseUrl}`]);
    return async () => {
      const { url, drop } = await createPostgresDatabase();
      execFileSync('pg_restore', ['--no-owner', '--dbname', url], { input });
      const database = await openDatabase({ url, dataDir: '', stamp: 'sandbox' });
      this.#cleanUps.unshift(drop, database.close);
      this.databaseUrl = url;
      await this.restart({ database });
    };
  }

  async close(): Promise<void> {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp();
  }

  /** `call('POST /api/quotes', { body })`, whatever the status. */
  call<Body = Record<string, unknown>>(route: string, call?: Call): Promise<Answer<Body>> {
    return send(this.url, route, call);
  }

  /** One of the sandbox's control routes. */
  control<Body = { id: string }>(path: string, body: object = {}): Promise<Body> {
    return expectOk(send(this.sandbox.url, `POST /control/${path}`, { body }));
  }

  /** Paddle's API, as someone at its dashboard would use it. */
  async paddle<Data = Record<string, unknown>>(route: string, body?: object): Promise<Data> {
    const { apiUrl, apiKey: token } = this.sandbox.paddle;
    return (await expectOk(send<{ data: Data }>(apiUrl, route, { body, token }))).data;
  }

  /** One of the operator's lists. */
  async backlog(name: string): Promise<Record<string, unknown>[]> {
    const token = this.options.adminToken;
    return (await expectOk(this.call<{ items: [] }>(`GET /api/admin/${name}`, { token }))).items;
  }

  /** A new customer, signed in. */
  async customer(email = `${randomUUID()}@example.com`): Promise<TestCustomer> {
    const password = 'A-long-password-1';
    const { idToken } = await this.control<{ idToken: string }>('users', { email, password });
    return new TestCustomer(this, email, idToken);
  }

  /** Posts an event as Paddle would. */
  deliver(
    event: object,
    { secret = this.sandbox.paddle.webhookSecret, ageSeconds = 0 } = {},
  ): Promise<Answer<unknown>> {
    const time = Math.floor(Date.now() / 1000) - ageSeconds;
    const digest = createHmac('sha256', secret).update(`${time}:${JSON.stringify(event)}`);
    const headers = { 'paddle-signature': `ts=${time};h1=${digest.digest('hex')}` };
    return this.call('POST /api/webhooks/paddle', { body: event, headers });
  }

  async runJobs(): Promise<void> {
    for (const job of [
      'recovery',
      'lostOrders',
      'invoices',
      'subscriptions',
      'orders',
      'courses',
      'notices',
      'mail',
    ] as const) {
      await this.shop.jobs.run(job);
    }
  }

  /** Makes every retry due, as if enough real time had passed. */
  async skipWaits(): Promise<void> {
    const { db } = this.shop;
    const past = new Date(0);
    await db.updateTable('events').set({ retryAt: past }).execute();
    await db.updateTable('outbox').set({ retryAt: past }).execute();
    await db.updateTable('orders').set({ checkedAt: past }).execute();
    await db
      .updateTable('subscriptions')
      .set({ retryAt: past })
      .where('retryAt', 'is not', null)
      .execute();
  }

  async advance(advanceDays: number): Promise<void> {
    await this.control('clock', { advanceDays });
    await this.shop.jobs.run('events');
  }
}

/** One shop for a test file. An error in its log, or a call that Paddle would refuse, fails a test. */
export function useShop(overrides?: Overrides): TestShop {
  const shop = new TestShop();
  beforeAll(() => shop.start(overrides), 120_000);
  afterEach(async () => {
    await shop.control('webhooks', { mode: 'normal' });
    for (const service of ['paddle', 'mail'])
      await shop.control('faults', { service, mode: 'normal' });
    expect(shop.logged.splice(0).filter(({ level }) => level === 'error')).toEqual([]);
    expect(shop.watch.problems()).toEqual([]);
  });
  afterAll(() => shop.close());
  return shop;
}
