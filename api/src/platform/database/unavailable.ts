import pg from 'pg';
import { describeError } from '../describe-error';

/** The fault is the connection's or the server's, so the same request may work in a moment. */
export class DatabaseUnavailable extends Error {
  override readonly name = 'DatabaseUnavailable';

  constructor(cause: unknown) {
    super(describeError(cause), { cause });
  }
}

// A lost connection (which is all that PgBouncer reports), a full disk or memory, a shutdown, a
// transaction that was left idle, and a server that a failover has made a standby.
const outages = /^(08|53|57P|25P03|25006)/;

export function isOutage(error: unknown): boolean {
  return error instanceof pg.DatabaseError && outages.test(error.code ?? '');
}
