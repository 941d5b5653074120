import {
  launch,
  runCommand,
  temporaryFolder,
  type CommandOptions,
  type Env,
  type Launched,
} from './command';
import { createDatabase } from './database';
import { freePort } from './ports';
import { shopClient } from './shop-client';

export const publisherSettings = {
  ADMIN_TOKEN: 'the-operator-of-these-tests',
  LICENCE_SIGNING_KEYS: Buffer.alloc(32, 'signing key').toString('base64'),
  RELEASE_SECRET: 'the-release-secret-of-these-tests',
  MAIL_FROM: 'Aerodeck <shop@example.com>',
  SUPPORT_URL: 'https://example.com/support',
  TERMS_URL: 'https://example.com/terms',
  PRIVACY_URL: 'https://example.com/privacy',
  REFUNDS_URL: 'https://example.com/refunds',
  IMPRINT_URL: 'https://example.com/imprint',
};

/** Starts `aerodeck sandbox` and makes a database, for a shop on a free port. */
export async function startServices() {
  const port = await freePort();
  const url = `http://localhost:${port}`;
  const sandbox = launch(['sandbox', '--json'], { PORT: `${port}` });
  const database = await createDatabase();
  const services = JSON.parse(await sandbox.printed(/\n/));
  return {
    shop: shopClient(url, services.url),
    settings: {
      ...services.settings,
      PORT: `${port}`,
      SHOP_URL: url,
      DATABASE_URL: database.url,
    } as Env,
    async close() {
      await sandbox.stop('SIGKILL');
      await database.drop();
    },
  };
}

/**
 * Prepares a shop as an operator would, on PostgreSQL, with `aerodeck sandbox` for its services.
 * Nothing serves it until `serve` is called. Webhooks go to the shop's own port.
 */
export async function prepareProduction(settings: Env = {}, options?: CommandOptions) {
  const services = await startServices();
  const started: Launched[] = [];
  const env: Env = {
    ...services.settings,
    ...publisherSettings,
    RELEASE_STORE: temporaryFolder(),
    ...settings,
  };
  const cli = (...args: string[]) => runCommand(args, env, options);

  const steps = [cli('catalogue', 'sync'), cli('release', 'publish', '--bundled')];
  for (const { status, stderr } of await Promise.all(steps)) {
    if (status !== 0) throw new Error(stderr);
  }

  return {
    ...services.shop,
    env,
    cli,

    /** Starts a replica: on the shop's own port, unless `PORT` names another. */
    async serve(changes: Env = {}) {
      const replica = launch(['serve'], { ...env, ...changes }, options);
      started.push(replica);
      await replica.printed(/"msg":"ready"/);
      const replicaUrl = `http://localhost:${changes.PORT ?? services.settings.PORT}`;
      return { ...replica, ...shopClient(replicaUrl, services.shop.sandboxUrl) };
    },

    async close() {
      await Promise.all(started.map((process) => process.stop('SIGKILL')));
      await services.close();
    },
  };
}

export type Production = Awaited<ReturnType<typeof prepareProduction>>;
export type Replica = Awaited<ReturnType<Production['serve']>>;
