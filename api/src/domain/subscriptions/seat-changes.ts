import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { updateRows } from '../schema/rows';
import type { Db, Locked, Tables } from '../schema/tables';
import { requestSync } from './sync-queue';

export type SeatIncrease = Omit<
  Selectable<Tables['seatChanges']>,
  'id' | 'status' | 'paymentId' | 'createdAt'
>;

export async function hasPendingSeats(db: Db, subscriptionId: string): Promise<boolean> {
  const pending = await db
    .selectFrom('seatChanges')
    .select('id')
    .where('subscriptionId', '=', subscriptionId)
    .where('status', '=', 'pending')
    .executeTakeFirst();
  return pending !== undefined;
}

export async function beginSeatChange(tx: Locked, increase: SeatIncrease): Promise<string> {
  const id = randomUUID();
  await tx
    .insertInto('seatChanges')
    .values({ ...increase, id, status: 'pending' })
    .execute();
  await requestSync(tx, [increase.subscriptionId]);
  return id;
}

/** A refused change certainly charged nothing, so no payment may be matched with it. */
export async function endSeatChange(
  tx: Locked,
  id: string,
  status: 'done' | 'abandoned' | 'refused',
  paymentId?: string,
): Promise<void> {
  if (status === 'refused') await tx.deleteFrom('seatChanges').where('id', '=', id).execute();
  else await updateRows(tx, 'seatChanges', [id], { status, paymentId });
}
