import { anyOf } from '../../platform/database/sql';
import type { PaddleAdjustment } from '../../vendors/paddle/entities';
import { updateRows } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';

/** The statuses that each status may follow. An adjustment never moves backwards. */
const earlierStatuses: Record<string, string[]> = {
  approved: ['pending_approval'],
  rejected: ['pending_approval'],
  reversed: ['pending_approval', 'approved'],
};

/** Says whether it was news. */
export async function storeAdjustment(tx: Locked, adjustment: PaddleAdjustment): Promise<boolean> {
  const row = { ...adjustment, items: JSON.stringify(adjustment.items) };
  const earlier = anyOf(earlierStatuses[row.status] ?? []);
  const changed = await tx
    .insertInto('adjustments')
    .values(row)
    .onConflict((known) =>
      known.column('id').doUpdateSet(row).where('adjustments.status', '=', earlier),
    )
    .returning('id')
    .executeTakeFirst();
  return changed !== undefined;
}

export async function markAdjusted(
  tx: Locked,
  id: string,
  refundedLineIds: string[],
  disputed: boolean,
): Promise<void> {
  await updateRows(tx, 'paymentLines', refundedLineIds, { refunded: true });
  await updateRows(tx, 'payments', [id], { disputed });
}

export async function markMatched(db: Db, refunds: { id: string }[]): Promise<void> {
  const ids = refunds.map(({ id }) => id);
  await updateRows(db, 'adjustments', ids, { matched: true });
}

export async function eraseReasons(tx: Locked, paymentIds: string[]): Promise<void> {
  await updateRows(tx, 'adjustments', { paymentId: paymentIds }, { reason: '' });
}
