import { startTestServers } from './test-servers.js';

/** Gives a lone run of browser tests a PostgreSQL, on which a shop starts sooner. */
export default async function providePostgres() {
  await startTestServers(['PostgreSQL', 'PgBouncer']);
}
