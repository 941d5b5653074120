import { randomBytes, randomUUID } from 'node:crypto';
import type { OrderStatus } from '@aerodeck/shared-domain';
import { sql, type Insertable, type Transaction } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { inTurn } from '../../platform/database/take-turns';
import { conflict } from '../../platform/http/problem';
import type { InvoiceTo } from '../../vendors/paddle/invoice-gateway';
import { customerAt } from '../customers/customers';
import { lockCustomers } from '../customers/lock-customers';
import { insertAll, selectRows, updateRows } from '../schema/rows';
import type { Db, Locked, Tables } from '../schema/tables';
import type { OrderRow } from './order';

export type NewOrder = Omit<Insertable<Tables['orders']>, 'id' | 'token' | 'status' | 'customerId'>;

const makeToken = (): string => randomBytes(32).toString('base64url');

const mostOpenInvoices = 5;

/** Stores nothing if the idempotency key, or the part of a quotation, is taken, or if `check` throws. */
export function storeOrder(
  db: Db,
  email: string,
  order: NewOrder,
  check?: (tx: Transaction<Tables>, id: string) => Promise<void>,
): Promise<{ id: string; token: string } | undefined> {
  return inTurn(db, async (tx) => {
    const { id: customerId } = await customerAt(tx, email);
    if (order.invoiceTo) await lockCustomers(tx, [customerId]);
    const stored = await tx
      .insertInto('orders')
      .values({ ...order, id: randomUUID(), token: makeToken(), status: 'pending', customerId })
      .onConflict((clash) => clash.doNothing())
      .returning(['id', 'token'])
      .executeTakeFirst();
    if (stored && order.invoiceTo) await checkOpenInvoices(tx, customerId);
    if (stored) await check?.(tx, stored.id);
    return stored;
  });
}

export async function storeRebuiltOrder(
  tx: Locked,
  customerId: string,
  order: Omit<NewOrder, 'requestHash'>,
): Promise<void> {
  const fresh = { id: randomUUID(), token: makeToken(), status: 'pending' } as const;
  await insertAll(tx, 'orders', [
    { ...order, ...fresh, customerId, requestHash: '', isRebuilt: true },
  ]);
}

async function checkOpenInvoices(db: Db, customerId: string): Promise<void> {
  const pending = selectRows(db, 'orders', { customerId, status: 'pending' });
  const open = await pending.where('invoiceTo', 'is not', null).execute();
  if (open.length <= mostOpenInvoices) return;
  const detail = `You have ${mostOpenInvoices} orders with unpaid invoices, which is the most we allow. Pay or cancel one first, or pay by card.`;
  throw conflict('too-many-invoices', detail);
}

export async function setInvoiceTo(db: Db, id: string, to: InvoiceTo): Promise<void> {
  await updateRows(db, 'orders', [id], { invoiceTo: JSON.stringify(to) });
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
): Promise<Pick<OrderRow, 'transactionId' | 'createdAt' | 'reservedUntil'> | undefined> {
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
    .returning(['transactionId', 'createdAt', 'reservedUntil'])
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

/** Whoever placed an order by invoice has its token, which would show them the keys still to come. */
export async function replaceInvoiceTokens(tx: Locked, customerId: string): Promise<void> {
  await sql`update orders set token = gen_random_uuid()
    where customer_id = ${customerId} and status = 'pending' and invoice_to is not null`.execute(
    tx,
  );
}

export async function reassignOrders(tx: Locked, from: string, to: string): Promise<void> {
  await tx.updateTable('orders').set({ customerId: to }).where('customerId', '=', from).execute();
}

export async function eraseOrderSecrets(tx: Locked, customerId: string): Promise<void> {
  await sql`update orders set token = gen_random_uuid(), idempotency_key = null, request_hash = '',
    invoice_to = null where customer_id = ${customerId}`.execute(tx);
}
