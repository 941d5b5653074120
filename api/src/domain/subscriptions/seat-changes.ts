import type { Selectable } from 'kysely';
import type { Db, Tables } from '../schema/tables';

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
