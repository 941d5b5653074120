import {
  PostgresDialect,
  type Dialect,
  type PostgresPoolClient,
  type PostgresQueryResult,
} from 'kysely';
import pg from 'pg';
import { DatabaseUnavailable, isOutage } from './unavailable';
import { queryUnlessSilent, type SilenceOptions } from './watch-silence';

// A replica that hangs inside a transaction would hold its customers' locks.
const idleLimit = "set local idle_in_transaction_session_timeout = '60s'";
const beginning = /^(begin|start transaction)\b/;

/**
 * Sets nothing on a connection, at its start or later: PgBouncer refuses the first, and gives each
 * transaction another session.
 */
export function postgresDialect(options: SilenceOptions, types: pg.CustomTypesConfig): Dialect {
  const pool = new pg.Pool({
    connectionString: options.url,
    connectionTimeoutMillis: options.patienceMs,
    keepAlive: true,
    types,
  });
  const broken = new WeakSet<pg.PoolClient>();
  // A broken connection also fails its next query, which is where it is reported. Without these
  // listeners, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => broken.add(client)));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((cause: unknown) => {
      throw new DatabaseUnavailable(cause);
    });
    async function query(
      sql: string,
      parameters: unknown[],
    ): Promise<PostgresQueryResult<unknown>> {
      const statement = beginning.test(sql) ? `${sql}; ${idleLimit}` : sql;
      const result = await queryUnlessSilent(client, statement, parameters, options).catch(
        (error: unknown) => {
          if (isOutage(error)) broken.add(client);
          throw broken.has(client) ? new DatabaseUnavailable(error) : error;
        },
      );
      return result as PostgresQueryResult<unknown>;
    }
    return {
      query: query as PostgresPoolClient['query'],
      release: (discard) => client.release(discard || broken.has(client)),
    };
  }
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
