import { randomUUID } from 'node:crypto';
import pg from 'pg';

export const postgresUrl = process.env.TEST_DATABASE_URL;
/** PgBouncer in transaction mode, in front of that server. */
export const poolerUrl = process.env.TEST_PGBOUNCER_URL;

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database on the tests' PostgreSQL server. */
export async function createPostgresDatabase(
  through = postgresUrl,
): Promise<{ url: string; drop(): Promise<void> }> {
  if (!through) throw new Error('TEST_DATABASE_URL is not set.');
  const name = `api_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const url = new URL(through);
  url.pathname = name;
  return { url: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}
