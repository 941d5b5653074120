import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import pg from 'pg';

export interface SilenceOptions {
  url: string;
  /** How long the server may say nothing before it is asked whether it is still at work. */
  patienceMs: number;
}

/**
 * Runs a statement, and breaks its connection if that has gone silent. No fixed timeout would do,
 * since a migration or the largest order may rightly take minutes.
 */
export async function queryUnlessSilent(
  client: pg.Client,
  statement: string,
  parameters: readonly unknown[],
  options: SilenceOptions,
): Promise<pg.QueryResult> {
  const socket = client.connection.stream as Socket;
  // Behind a pooler, a connection has no process at the server by which to find its statement.
  const label = `/* ${randomUUID()} */`;
  let isAnswered = false;
  let { bytesRead } = socket;

  async function check(): Promise<void> {
    const isAtWork = await isRunning(label, options);
    if (isAnswered) return;
    if (isAtWork || socket.bytesRead > bytesRead) timer.refresh();
    else socket.destroy(new Error('The connection to the database went silent.'));
    bytesRead = socket.bytesRead;
  }
  const timer = setTimeout(() => void check(), options.patienceMs);
  try {
    return await client.query(`${label} ${statement}`, [...parameters]);
  } finally {
    isAnswered = true;
    clearTimeout(timer);
  }
}

/** Asks on a new connection, because the pool's others may be as silent. */
async function isRunning(label: string, { url, patienceMs }: SilenceOptions): Promise<boolean> {
  const witness = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: patienceMs,
    query_timeout: patienceMs,
  }).on('error', () => {});
  try {
    await witness.connect();
    const { rows } = await witness.query(
      // A server that does not track its statements gets the benefit of the doubt.
      `select from pg_stat_activity where state = 'disabled' and pid = pg_backend_pid()
        or (starts_with(query, $1) and state = 'active' and wait_event_type is distinct from 'Client')`,
      [label],
    );
    return rows.length > 0;
  } catch {
    return false;
  } finally {
    void witness.end();
  }
}
