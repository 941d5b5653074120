import { startPostgres } from './test-servers.js';

/** Gives a lone run of browser tests a PostgreSQL: a shop starts on it in a third of the time. */
export default async function providePostgres() {
  process.env.TEST_DATABASE_URL ||= (await startPostgres()) ?? '';
}
