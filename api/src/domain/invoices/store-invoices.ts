import { sql, type RawBuilder } from 'kysely';
import type { PaddleInvoice } from '../../vendors/paddle/invoice';
import { insertAll, updateRows } from '../schema/rows';
import type { Locked } from '../schema/tables';

/** Stores Paddle's word on an invoice, unless a newer word is stored. */
export async function storeInvoice(
  tx: Locked,
  { lines, paidAt, ...told }: PaddleInvoice,
  orderId: string | undefined,
): Promise<void> {
  const row = { ...told, orderId };
  const isNewer: RawBuilder<boolean> = sql`invoices.updated_at <= excluded.updated_at
    and (invoices.status in ('open', 'overdue') or invoices.status = excluded.status)`;
  await tx
    .insertInto('invoices')
    .values(row)
    .onConflict((known) => known.column('id').doUpdateSet(row).where(isNewer))
    .execute();
  const rows = lines.map((line) => ({ ...line, invoiceId: row.id }));
  await insertAll(tx, 'invoiceLines', rows, { skipKnown: true });
}

export async function attachInvoice(tx: Locked, id: string, orderId: string): Promise<void> {
  await updateRows(tx, 'invoices', [id], { orderId });
}

export async function markReleased(tx: Locked, id: string, releasedAt: Date): Promise<void> {
  await updateRows(tx, 'invoices', [id], { releasedAt });
}

export async function erasePurchaseOrders(tx: Locked, ids: string[]): Promise<void> {
  await updateRows(tx, 'invoices', ids, { purchaseOrder: null });
}
