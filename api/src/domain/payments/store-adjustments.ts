import { sql } from 'kysely';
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

/** A renewal that comes after the refund of its licences' purchase lists that refund again. */
export async function reopenRefunds(tx: Locked, renewalId: string): Promise<void> {
  await sql`
    update adjustments set matched = false where action = 'refund' and status = 'approved' and payment_id in (
      select purchase.id
      from payments as renewal
      join payment_lines as paid on paid.payment_id = renewal.id
      join grants as period on period.line_id = paid.id
      join grants on grants.licence_id = period.licence_id and grants.kind = 'licence'
      join payment_lines as refunded on refunded.id = grants.line_id and refunded.refunded
      join payments as purchase on purchase.id = refunded.payment_id
      where renewal.id = ${renewalId} and purchase.subscription_id = renewal.subscription_id
    )
  `.execute(tx);
}

export async function eraseReasons(tx: Locked, paymentIds: string[]): Promise<void> {
  await updateRows(tx, 'adjustments', { paymentId: paymentIds }, { reason: '' });
}
