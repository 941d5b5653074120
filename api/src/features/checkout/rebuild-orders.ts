import { findProduct } from '@aerodeck/shared-domain';
import { storedAddress } from '@aerodeck/shared-domain/readers';
import { isSameTrainer } from '../../domain/catalogue/same-trainer';
import { customerAt } from '../../domain/customers/customers';
import { recordHistory } from '../../domain/history/record-history';
import { asPayment, findInvoice } from '../../domain/invoices/read-invoices';
import { attachInvoice } from '../../domain/invoices/store-invoices';
import { canExtend, selectLicences } from '../../domain/licences/licence-state';
import { findOrderBy, type OrderRow } from '../../domain/orders/order';
import { storeRebuiltOrder } from '../../domain/orders/store-orders';
import { readPayment, type Payment } from '../../domain/payments/read-payment';
import { markApplied } from '../../domain/payments/store-payments';
import { dropUnclaimed, listUnclaimed, unclaimedQueue } from '../../domain/payments/unclaimed';
import { madeAt } from '../../domain/schema/made-at';
import { selectRows, type Row } from '../../domain/schema/rows';
import type { Db, Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { requestSyncIfUpdated } from '../../domain/subscriptions/sync-queue';
import { drain } from '../../platform/jobs/queue';
import { PaddleUnavailable } from '../../vendors/paddle/errors';
import { applyToOrder, applyWaitingPayments } from '../../workflows/apply-payment';
import { withPaymentLock } from '../../workflows/lock-payment';
import { inferCart, type InferredCart } from './infer-cart';
import { lowerDraft, redraftOrder } from './redraft-order';

/**
 * Makes orders for the purchases that have none, as after a restore, from Paddle's customer and the
 * shop's own price ids. `custom_data` plays no part, since a browser can replace it.
 */
export function rebuildOrders(shop: Shop, closing: AbortSignal): Promise<void> {
  return drain(shop.db, unclaimedQueue, closing, {
    async work({ id }: Row<'unclaimedTransactions'>) {
      const obstacle = await rebuildOrder(shop, id);
      await (obstacle ? listUnclaimed(shop.db, id, obstacle) : dropUnclaimed(shop.db, id));
      shop.jobs.wake('mail');
    },
    report: (transaction, failure) =>
      shop.log.warn({ transaction, ...failure }, 'An order could not be rebuilt'),
    stopsAll: (error) => error instanceof PaddleUnavailable,
  });
}

/** Says why not, unless it is done or is not the shop's business. Safe to repeat. */
async function rebuildOrder(shop: Shop, id: string): Promise<string | undefined> {
  const { db } = shop;
  // Its refund may be among the events that are still to be applied.
  await shop.jobs.catchUp('events');
  const charge = await readUnclaimed(db, id, shop.now());
  if (!charge) return undefined;
  const prices = await shop.prices();
  const items = charge.lines.flatMap((line) => {
    const terms = prices.termsOf(line.priceId);
    return terms ? { ...line, ...terms } : [];
  });
  const unknown = charge.lines.filter(({ priceId }) => !prices.termsOf(priceId));
  if (unknown.length > 0 && charge.paidAt >= (await madeAt(db))) {
    await refuseLostPrices(shop, unknown);
  }
  if (items.length === 0) return undefined;

  const bought = `It is for ${items.map((one) => `${one.quantity} × ${one.catalogueId}`).join(', ')}`;
  if (charge.origin !== 'api')
    return `${bought}, and was put together in a browser, not by the shop.`;
  if (items.length < charge.lines.length) return `${bought}, and for items of another shop.`;
  const cart = inferCart(shop.everSold, items);
  if (!cart) return `${bought}. Paddle cannot say which licences that was to extend or add to.`;

  const { email: typed, createdAt, hasOwnDiscount, invoiceTo } = await shop.paddle.purchase(id);
  // Its buyer has keys from another database, which may yet be imported.
  if (createdAt < (await madeAt(db))) return `${bought}, and is older than this database.`;
  const listed = await redraftOrder(shop, cart, items);
  const draft = hasOwnDiscount ? lowerDraft(listed, charge.net) : listed;
  const { email } = await customerAt(db, storedAddress(typed));
  const { subscriptionId } = charge;
  return withPaymentLock(db, { paymentId: id, subscriptionId, email }, async (tx) => {
    if (!(await readUnclaimed(tx, id, shop.now()))) return undefined;
    const { id: customerId } = await customerAt(tx, email);
    const doubt = cart.doubt ?? (await mayBeRenewal(tx, shop, customerId, cart));
    const payment = await readPayment(tx, id);
    // Only a paid order can be held.
    if (doubt && !payment) return `${bought}, and is not paid yet. ${doubt}`;

    await storeRebuiltOrder(tx, customerId, {
      ...{ transactionId: id, total: draft.total, createdAt },
      lines: JSON.stringify(draft.lines),
      items: JSON.stringify(draft.items),
      invoiceTo: invoiceTo && JSON.stringify(invoiceTo),
    });
    const order = (await findOrderBy(tx, 'transactionId', id)) as OrderRow;
    const entry = { at: shop.now(), customerId, orderId: order.id, detail: { paymentId: id } };
    await recordHistory(tx, [{ ...entry, kind: 'order-rebuilt', actor: 'shop' }]);
    await attachInvoice(tx, id, order.id);
    if (!payment) return undefined;
    await markApplied(tx, id, order.id);
    await applyToOrder(tx, shop, order, payment, doubt && `It was rebuilt from Paddle. ${doubt}`);
    if (!subscriptionId) return undefined;
    await applyWaitingPayments(tx, shop, subscriptionId);
    await requestSyncIfUpdated(tx, subscriptionId);
    return undefined;
  });
}

/** Prices that were synced after the dump are lost with it. Throwing lists the sale, and tries again. */
async function refuseLostPrices({ paddle }: Shop, lines: Payment['lines']): Promise<void> {
  const tags = await paddle.priceTags(lines.map(({ priceId }) => priceId));
  if (tags.length === 0) return;
  throw new Error(
    `It was sold at prices that this database lacks: ${tags.slice(0, 3).join(', ')}. ` +
      'Run “aerodeck catalogue sync” with that catalogue and then today’s, and restart the replicas.',
  );
}

/** The payment or the unpaid invoice, unless an order or an import has made it someone's. */
async function readUnclaimed(db: Db, id: string, now: Date): Promise<Payment | undefined> {
  const invoice = await findInvoice(db, id);
  if (invoice?.status === 'cancelled') return undefined;
  const charge = (await readPayment(db, id)) ?? (invoice && (await asPayment(db, invoice, now)));
  const subscription = selectRows(db, 'subscriptions', { id: charge?.subscriptionId ?? '' });
  return charge?.orderId || (await subscription.executeTakeFirst())?.ownerId ? undefined : charge;
}

/** Renewing seats that had stopped takes the same prices as buying new ones. */
async function mayBeRenewal(
  tx: Locked,
  { everSold }: Shop,
  ownerId: string,
  { lines }: InferredCart,
): Promise<string | undefined> {
  const stopped = await selectLicences(tx)
    .where('licences.ownerId', '=', ownerId)
    .where(canExtend)
    .execute();
  const owned = [...new Set(stopped.map(({ product }) => product))];
  const line = lines.find(({ product }) =>
    owned.some((key) => isSameTrainer(product, findProduct(everSold, key))),
  );
  return (
    line && `The buyer has seats of ${line.product.title} that it may have been meant to renew.`
  );
}
