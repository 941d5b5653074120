import { setTimeout as sleep } from 'node:timers/promises';
import type { PlacedOrder } from '@aerodeck/shared-domain';
import { reservedMinutes } from '@aerodeck/shared-domain/codes';
import type { Claim } from '../../domain/codes/offer-code';
import { takeUse } from '../../domain/codes/take-use';
import { explainDetails } from '../../domain/invoices/refused-details';
import type { OrderRow } from '../../domain/orders/order';
import {
  attachTransaction,
  discardOrder,
  storeOrder,
  type NewOrder,
} from '../../domain/orders/store-orders';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import type { InvoiceTo } from '../../vendors/paddle/invoice-gateway';
import { billOrder } from './bill-order';
import type { Draft } from './draft-order';
import { freeUse } from './free-use';

/** An order that has no transaction after so long was left by a process that died. */
const abandonedAfterSeconds = 15;

export type ClaimingDraft = Draft & { claim?: Claim };

export interface Placement extends Pick<
  NewOrder,
  'idempotencyKey' | 'requestHash' | 'handOffId' | 'quotationId' | 'quotationPart'
> {
  email: string;
  invoiceTo?: InvoiceTo;
  /** The order that this is a repeat of. */
  findEarlier(): Promise<OrderRow | undefined>;
  draft(): Promise<ClaimingDraft>;
}

/**
 * Stores the order, then asks Paddle for its transaction. Nobody learns of the transaction, and no
 * invoice goes out, until its id is stored, so every payment finds its order. The caller has checked
 * that `email` is signed in, where a line names licences or an invoice is wanted.
 */
export async function placeOrder(shop: Shop, placement: Placement): Promise<PlacedOrder> {
  const placed = (await replay(shop.db, placement)) ?? (await placeNew(shop, placement));
  if (!placed) return placeOrder(shop, placement);
  if (placement.invoiceTo) await billOrder(shop, placed);
  return placed;
}

/** Nothing if a repeat of the request has just stored it. */
async function placeNew(shop: Shop, placement: Placement): Promise<PlacedOrder | undefined> {
  const { db } = shop;
  const { email, invoiceTo, findEarlier, draft, ...origin } = placement;
  const { lines, items, total, discountId, discount, codeDiscount, partner, claim } = await draft();
  await shop.paddleBudget.admit();
  if (claim) await freeUse(shop, claim, placement);
  const createdAt = shop.now();
  const wanted = {
    ...origin,
    ...(claim && claimColumns(claim, createdAt)),
    ...{ total, codeDiscount, partner, createdAt },
    lines: JSON.stringify(lines),
    items: JSON.stringify(items),
    invoiceTo: invoiceTo && JSON.stringify(invoiceTo),
  };
  const order = await storeOrder(db, email, wanted, claim && ((tx, id) => takeUse(tx, claim, id)));
  if (!order) return undefined;

  try {
    const checkout = { orderId: order.id, email, items, discountId, discount, invoiceTo };
    const transactionId = await shop.paddle.createCheckout(checkout);
    if (await attachTransaction(db, order.id, transactionId)) return { ...order, transactionId };
    throw new PaddleUnavailable('a retry has replaced the order');
  } catch (error) {
    await discardOrder(db, order.id);
    throw invoiceTo ? explainDetails(error) : error;
  }
}

function claimColumns({ code: { code, useLimit }, use }: Claim, now: Date): Partial<NewOrder> {
  const reservedUntil = useLimit ? new Date(now.getTime() + reservedMinutes * 60_000) : null;
  return { code, codeUse: use, reservedUntil };
}

/** The earlier order, once the request that is making it has finished. */
async function replay(db: Db, { findEarlier }: Placement): Promise<PlacedOrder | undefined> {
  for (;;) {
    const order = await findEarlier();
    if (!order) return undefined;
    const { id, token, transactionId } = order;
    if (transactionId) return { id, token, transactionId };
    await discardOrder(db, id, abandonedAfterSeconds);
    await sleep(100);
  }
}
