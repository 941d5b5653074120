import type { PaddlePayment } from '../../vendors/paddle/entities';
import { insertAll, updateRows } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';
import { readPayment, type Payment } from './read-payment';

/** The id is the primary key, so a payment that is known already gives nothing. */
export async function storePayment(
  tx: Locked,
  { lines, ...row }: PaddlePayment,
  orderId: string | undefined,
): Promise<Payment | undefined> {
  const isNew = await tx
    .insertInto('payments')
    .values({ ...row, orderId, applied: orderId !== undefined })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!isNew) return undefined;
  await insertAll(
    tx,
    'paymentLines',
    lines.map((line) => ({ ...line, paymentId: row.id })),
  );
  return readPayment(tx, row.id);
}

export async function markApplied(
  tx: Locked,
  id: string,
  orderId: string | null,
  problem: string | null = null,
): Promise<void> {
  await updateRows(tx, 'payments', [id], { applied: true, orderId, problem });
}

export async function reopenRenewals(tx: Locked, subscriptionId: string): Promise<void> {
  const renewals = { subscriptionId, origin: 'subscription_recurring' };
  await updateRows(tx, 'payments', renewals, { applied: false });
}

export async function clearProblem(db: Db, id: string): Promise<void> {
  await updateRows(db, 'payments', [id], { problem: null });
}
