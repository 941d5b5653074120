import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** A PostgreSQL server in which tests make databases. `npm test` starts one where it can. */
export const postgresUrl = process.env.TEST_DATABASE_URL;
/** PgBouncer in transaction mode, in front of that server. */
export const poolerUrl = process.env.TEST_PGBOUNCER_URL;

export async function query(url: string | undefined, sql: string, values?: unknown[]) {
  if (!url) throw new Error('TEST_DATABASE_URL is not set.');
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

export async function createDatabase(through = postgresUrl) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(postgresUrl, `create database ${name}`);
  const url = new URL(through ?? '');
  url.pathname = name;
  return { url: url.href, drop: () => query(postgresUrl, `drop database ${name} with (force)`) };
}
