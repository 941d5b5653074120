import { randomUUID } from 'node:crypto';
import { insertAll, selectRows, updateRows, type Row } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';
import { requestSync } from './sync-queue';

export type SeatIncrease = Omit<Row<'seatChanges'>, 'id' | 'status' | 'paymentId' | 'createdAt'>;

export async function hasPendingSeats(db: Db, subscriptionId: string): Promise<boolean> {
  const pending = selectRows(db, 'seatChanges', { subscriptionId, status: 'pending' });
  return (await pending.executeTakeFirst()) !== undefined;
}

export async function beginSeatChange(tx: Locked, increase: SeatIncrease): Promise<string> {
  const id = randomUUID();
  await insertAll(tx, 'seatChanges', [{ ...increase, id, status: 'pending' }]);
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
