import type { SubscriptionItem } from '@aerodeck/shared-domain';
import type { OrderRow } from '../orders/order';
import { readPayment } from '../payments/read-payment';
import { updateRows } from '../schema/rows';
import type { Db } from '../schema/tables';

// A held order has no licences yet, but Paddle has begun its subscription all the same.

function heldOrder(
  db: Db,
  subscriptionId: string,
): Promise<Pick<OrderRow, 'lines' | 'transactionId'> | undefined> {
  return db
    .selectFrom('subscriptions')
    .innerJoin('orders', 'orders.id', 'subscriptions.orderId')
    .select(['lines', 'transactionId'])
    .where('subscriptions.id', '=', subscriptionId)
    .where('orders.status', '=', 'held')
    .executeTakeFirst();
}

export async function isHeld(db: Db, subscriptionId: string): Promise<boolean> {
  return (await heldOrder(db, subscriptionId)) !== undefined;
}

export async function setStoppedForHold(
  db: Db,
  id: string,
  stoppedForHold: boolean,
): Promise<void> {
  await updateRows(db, 'subscriptions', [id], { stoppedForHold });
}

type HeldItem = Omit<SubscriptionItem, 'keyEndings' | 'cover'>;

/** What the subscription of a held order renews, in the quantities paid for. Otherwise nothing. */
export async function heldItems(db: Db, subscriptionId: string): Promise<HeldItem[]> {
  const order = await heldOrder(db, subscriptionId);
  if (!order?.transactionId) return [];
  const payment = await readPayment(db, order.transactionId);
  const items = new Map<string, HeldItem>();
  for (const { product, title, kind, quantity, renewal } of order.lines) {
    if (!renewal) continue;
    const paid = payment?.lines.find(({ priceId }) => priceId === renewal.priceId);
    items.set(renewal.priceId, {
      product,
      title,
      kind: kind === 'trainer' ? kind : 'suite',
      quantity: paid?.quantity ?? quantity + (items.get(renewal.priceId)?.quantity ?? 0),
      stopped: 0,
      unitAmount: renewal.amount,
    });
  }
  return [...items.values()];
}
