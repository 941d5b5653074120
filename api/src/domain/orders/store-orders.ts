import { randomBytes, randomUUID } from 'node:crypto';
import type { OrderStatus } from '@aerodeck/shared-domain';
import { sql, type Insertable } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { inTurn } from '../../platform/database/take-turns';
import { customerAt } from '../customers/customers';
import { insertAll, updateRows } from '../schema/rows';
import type { Db, Locked, Tables } from '../schema/tables';
import type { OrderRow } from './order';

type NewOrder = Omit<Insertable<Tables['orders']>, 'id' | 'token' | 'status' | 'customerId'>;

const makeToken = (): string => randomBytes(32).toString('base64url');

/** Stores nothing if the idempotency key is taken. */
export function storeOrder(
  db: Db,
  email: string,
  order: NewOrder,
): Promise<{ id: string; token: string } | undefined> {
  return inTurn(db, async (tx) => {
    const { id: customerId } = await customerAt(tx, email);
    return tx
      .insertInto('orders')
      .values({ ...order, id: randomUUID(), token: makeToken(), status: 'pending', customerId })
      .onConflict((clash) => clash.column('idempotencyKey').doNothing())
      .returning(['id', 'token'])
      .executeTakeFirst();
  });
}

/** False if the order has been discarded meanwhile. */
export async function attachTransaction(
  db: Db,
  id: string,
  transactionId: string,
): Promise<boolean> {
  const order = db.updateTable('orders').where('id', '=', id).returning('id');
  return (await order.set({ transactionId, checkedAt: secondsFromNow(-60) }).execute()).length > 0;
}

/** Deletes an order that has gone so long without a transaction. */
export async function discardOrder(db: Db, id: string, seconds = 0): Promise<void> {
  await db
    .deleteFrom('orders')
    .where('id', '=', id)
    .where('transactionId', 'is', null)
    .where('checkedAt', '<=', secondsFromNow(-seconds))
    .execute();
}

/** Notes that Paddle is being asked about a pending order, unless it was in the last so many seconds. */
export function beginCheck(
  db: Db,
  id: string,
  restSeconds: number,
): Promise<Pick<OrderRow, 'transactionId' | 'createdAt'> | undefined> {
  const rested = db
    .selectFrom('orders')
    .select('id')
    .where('id', '=', id)
    .where('status', '=', 'pending')
    .where('checkedAt', '<', secondsFromNow(-restSeconds));
  return db
    .updateTable('orders')
    .set({ checkedAt: secondsFromNow(0) })
    .where('id', '=', rested.forNoKeyUpdate().skipLocked())
    .returning(['transactionId', 'createdAt'])
    .executeTakeFirst();
}

export async function markCancelled(db: Db, id: string): Promise<void> {
  const change = { status: 'cancelled', idempotencyKey: null } as const;
  await updateRows(db, 'orders', { id, status: 'pending' }, change);
}

export async function markOrder(
  tx: Locked,
  id: string,
  status: OrderStatus,
  holdReason?: string,
): Promise<void> {
  await updateRows(tx, 'orders', [id], { status, holdReason });
}

export function keepOrderKeys(tx: Locked, keys: Tables['orderKeys'][]): Promise<void> {
  return insertAll(tx, 'orderKeys', keys);
}

/** The old token shows the order, and repeating the old Idempotency-Key would give the new one. */
export async function handOverOrder(tx: Locked, id: string, customerId: string): Promise<void> {
  await updateRows(tx, 'orders', [id], { customerId, token: makeToken(), idempotencyKey: null });
}

export async function reassignOrders(tx: Locked, from: string, to: string): Promise<void> {
  await tx.updateTable('orders').set({ customerId: to }).where('customerId', '=', from).execute();
}

export async function eraseOrderSecrets(tx: Locked, customerId: string): Promise<void> {
  await sql`update orders set token = gen_random_uuid(), idempotency_key = null, request_hash = ''
    where customer_id = ${customerId}`.execute(tx);
}
