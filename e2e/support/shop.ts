import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { launch, runCommand, temporaryFolder, type CommandOptions, type Env } from './command';
import { createDatabase, postgresUrl } from './database';
import { freePort } from './ports';
import { shopClient } from './shop-client';

/**
 * Runs `aerodeck start` on free ports and an empty folder. It uses the test server's PostgreSQL,
 * which starts sooner, unless `DATABASE_URL` is given. An empty one means the embedded database.
 */
export async function startShop(settings: Env = {}, options?: CommandOptions) {
  const database =
    postgresUrl && !('DATABASE_URL' in settings) ? await createDatabase() : undefined;
  const port = Number(settings.PORT ?? (await freePort()));
  const dataDir = settings.DATA_DIR ?? temporaryFolder();
  const env: Env = { DATABASE_URL: database?.url, ...settings, PORT: `${port}`, DATA_DIR: dataDir };

  let server = launch(['start'], env, options);
  await server.printed(/is running/);
  const secrets = parseEnv(readFileSync(path.join(dataDir, 'secrets.env'), 'utf8')) as Env;

  return {
    ...shopClient(`http://localhost:${port}`, `http://127.0.0.1:${port + 1}`),
    env,
    dataDir,
    adminToken: env.ADMIN_TOKEN ?? secrets.ADMIN_TOKEN,
    output: () => server.output(),
    stop: (signal?: NodeJS.Signals) => server.stop(signal),

    /** Runs another command with the same settings. */
    cli: (...args: string[]) => runCommand(args, env, options),

    /** Stops the shop if it runs, and starts it on the same ports and data. */
    async restart(changes: Env = {}) {
      await server.stop();
      server = launch(['start'], Object.assign(env, changes), options);
      await server.printed(/is running/);
    },

    async close() {
      await server.stop('SIGKILL');
      await database?.drop();
    },
  };
}

export type Shop = Awaited<ReturnType<typeof startShop>>;
