import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { Kysely, Migrator, sql } from 'kysely';
import { connectToPostgres } from '../../platform/database/engines';
import { lockFolder } from '../../platform/database/lock-folder';
import { createPostgresDatabase, poolerUrl, postgresUrl } from '../../testing/databases';
import { migrations } from './migrations';
import { openDatabase } from './open-database';

const dataDir = mkdtempSync(join(tmpdir(), 'aerodeck-database-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

test('the embedded database is locked while open, and keeps exactly what was committed', async () => {
  const options = { dataDir, stamp: 'sandbox' };
  const first = await openDatabase(options);
  await expect(openDatabase(options)).rejects.toThrow('is in use by process');
  const insert = (db, id) =>
    db.insertInto('paddleDiscounts').values({ id, fingerprint: id }).execute();
  await Promise.allSettled([
    first.db.transaction().execute(async (db) => {
      await insert(db, 'undone');
      throw new Error('Stop');
    }),
    insert(first.db, 'kept'),
  ]);
  await first.close();

  await expect(openDatabase({ dataDir, stamp: 'live' })).rejects.toThrow('stamped "sandbox"');
  const { db, close } = await openDatabase(options);
  const { rows } = await sql`select id, count(*) from paddle_discounts group by id`.execute(db);
  await close();
  expect(rows).toEqual([{ id: 'kept', count: 1 }]);
}, 180_000);

test('the lock of a process that has died is taken over at once', async () => {
  const folder = join(dataDir, 'left');
  mkdirSync(`${folder}.lock`);
  writeFileSync(`${folder}.owner`, `${spawnSync(process.execPath, ['-v']).pid} ${hostname()}`);
  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow('is in use by process');
  await unlock();
});

(existsSync('/proc') ? test : test.skip)(
  'so is that of a killed process that has not been reaped',
  async () => {
    // `sleep` takes the shell's place, and never waits for the shell's child.
    const parent = spawn('sh', ['-c', 'sleep 600 & echo $!; exec sleep 600']);
    try {
      const pid = Number(String((await once(parent.stdout, 'data'))[0]));
      const folder = join(dataDir, 'killed');
      mkdirSync(`${folder}.lock`);
      writeFileSync(`${folder}.owner`, `${pid} ${hostname()}`);
      await expect(lockFolder(folder)).rejects.toThrow(`is in use by process ${pid}`);
      const stat = (id) => readFileSync(`/proc/${id}/stat`, 'utf8');
      while (!stat(parent.pid).includes('(sleep)')) await sleep(10);
      process.kill(pid, 'SIGKILL');
      while (!stat(pid).includes(') Z ')) await sleep(10);
      await (
        await lockFolder(folder)
      )();
    } finally {
      parent.kill();
    }
  },
);

test('of those who find a dead owner’s lock together, exactly one takes it over', async () => {
  const { pid } = spawnSync(process.execPath, ['-v']);
  const rounds = [];
  for (let round = 0; round < 3; round++) {
    const folder = join(dataDir, `contested-${round}`);
    mkdirSync(`${folder}.lock`);
    writeFileSync(`${folder}.owner`, `${pid} ${hostname()}`);
    const claims = [];
    for (let claim = 0; claim < 6; claim++) {
      claims.push(lockFolder(folder).catch(() => undefined));
      await nextTurn();
    }
    const unlocks = (await Promise.all(claims)).filter(Boolean);
    rounds.push(unlocks.length);
    await unlocks.at(-1)?.();
  }
  expect(rounds).toEqual([1, 1, 1]);
});

(postgresUrl ? describe : describe.skip)('on PostgreSQL', () => {
  let postgres;
  beforeEach(async () => void (postgres = await createPostgresDatabase()));
  afterEach(() => postgres.drop());
  const open = (stamp = 'live') => openDatabase({ url: postgres.url, dataDir, stamp });

  test('replicas that start together on an empty database all come up', async () => {
    const results = await Promise.allSettled(Array.from({ length: 6 }, () => open()));
    await Promise.all(results.map(({ value }) => value?.close()));
    expect(results.map(({ reason }) => reason)).toEqual(Array(6).fill(undefined));
  });

  test('mail to a former address is migrated to the spelling that an erasure looks for', async () => {
    const old = new Kysely(connectToPostgres(postgres.url));
    const provider = { getMigrations: async () => migrations };
    await new Migrator({ db: old, provider }).migrateTo('0004-hand-offs');
    await sql`insert into identities values ('jo', 'jo@example.com', '{jo@müller.example}', now());
      insert into outbox (id, recipient, subject, body)
      values (gen_random_uuid(), 'jo@müller.example', 'Your keys', '')`.execute(old);
    await old.destroy();
    const { db, close } = await open();
    const { rows } = await sql`select recipient, former_emails from outbox, identities`.execute(db);
    await close();
    const stored = 'jo@xn--mller-kva.example';
    expect(rows).toEqual([{ recipient: stored, formerEmails: [stored] }]);
  });

  test('a database from a newer version, or with another stamp, is refused', async () => {
    const { db, close } = await open();
    await sql`insert into kysely_migration values ('9999-future', '2099')`.execute(db);
    await close();
    await expect(open()).rejects.toThrow('newer than this version');
    await expect(open('test')).rejects.toThrow('stamped "live"');
  });
});

(poolerUrl ? describe : describe.skip)('through PgBouncer in transaction mode', () => {
  let postgres;
  beforeEach(async () => void (postgres = await createPostgresDatabase(poolerUrl)));
  afterEach(() => postgres.drop());
  const open = () => openDatabase({ url: postgres.url, dataDir, stamp: 'live' });

  test('replicas migrate together, and leave no lock or setting on its connections', async () => {
    const replicas = await Promise.all(Array.from({ length: 6 }, open));
    // The sleep makes each of them use another of the pooler's connections.
    const leftOver = sql`select pg_sleep(0.2),
      (select count(*) from kysely_migration) as migrations,
      (select count(*) from pg_settings where source = 'session') as settings,
      (select count(*) from pg_locks join pg_database on oid = database
        where locktype = 'advisory' and datname = current_database()) as locks`;
    const answers = await Promise.all(replicas.map(({ db }) => leftOver.execute(db)));
    await Promise.all(replicas.map(({ close }) => close()));
    expect(answers.map(({ rows }) => rows[0])).toMatchObject(
      Array(6).fill({ migrations: Object.keys(migrations).length, settings: 0, locks: 0 }),
    );
  });

  test('a migration that fails leaves nothing behind, and the next start goes through', async () => {
    const db = new Kysely(connectToPostgres(postgres.url));
    await sql`create table staff (id text)`.execute(db);
    await expect(open()).rejects.toThrow('could not be migrated');
    const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
    await sql`drop table staff`.execute(db);
    await db.destroy();
    expect(tables.map(({ name }) => name)).toEqual(['staff']);
    await (await open()).close();
  });
});
