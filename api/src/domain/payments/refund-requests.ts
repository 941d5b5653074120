import { sql } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { selectRows } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';

// Paddle has no idempotency keys, so a refund is written down before it is asked for, and no other
// is asked for until Paddle has shown what became of it.

/** A request that Paddle shows no sign of after so long never reached it. */
export const unansweredMinutes = 5;

export async function beginRefund(
  tx: Locked,
  paymentId: string,
  adjustmentsBefore: number,
): Promise<void> {
  await tx
    .insertInto('refundRequests')
    .values({ paymentId, adjustmentsBefore })
    .onConflict((known) =>
      known.column('paymentId').doUpdateSet({ adjustmentsBefore, askedAt: sql`now()` }),
    )
    .execute();
}

export async function isRefundUnanswered(
  db: Db,
  paymentId: string,
  adjustmentCount: number,
): Promise<boolean> {
  const open = selectRows(db, 'refundRequests', { paymentId, adjustmentsBefore: adjustmentCount });
  const recent = open.where('askedAt', '>', secondsFromNow(-60 * unansweredMinutes));
  return (await recent.executeTakeFirst()) !== undefined;
}

/** For a request that certainly paid nothing back. */
export async function forgetRefund(tx: Locked, paymentId: string): Promise<void> {
  await tx.deleteFrom('refundRequests').where('paymentId', '=', paymentId).execute();
}
