import { recordHistory } from '../../domain/history/record-history';
import { findOrderBy } from '../../domain/orders/order';
import { setInvoiceTo } from '../../domain/orders/store-orders';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { storeAnswer } from './at-paddle';
import { changeAsOwner } from './owner-change';
import { refuse } from './refusals';

/** Sets what a subscription's next invoices quote, and who gets a copy. Empty text removes either. */
export function setInvoicing(
  shop: Shop,
  id: string,
  { purchaseOrder, financeEmail }: { purchaseOrder: string; financeEmail?: string },
): Promise<void> {
  const { db, paddle } = shop;
  return changeAsOwner(shop, id, async ({ atPaddle }) => {
    if (!atPaddle.byInvoice) throw refuse('by-card');
    const { ownerId, orderId } = await selectRows(db, 'subscriptions', {
      id,
    }).executeTakeFirstOrThrow();
    const entry = {
      at: shop.now(),
      actor: 'customer',
      customerId: ownerId,
      subscriptionId: id,
    } as const;

    if (purchaseOrder !== (atPaddle.purchaseOrder ?? '')) {
      if (atPaddle.status === 'past-due') throw refuse('invoice-unpaid');
      await storeAnswer(shop, paddle.invoices.setPurchaseOrder(id, purchaseOrder));
      await recordHistory(db, [
        { ...entry, kind: 'purchase-order-changed', detail: { purchaseOrder } },
      ]);
    }
    const to = orderId ? (await findOrderBy(db, 'id', orderId))?.invoiceTo : undefined;
    if (financeEmail === undefined || financeEmail === (to?.financeEmail ?? '')) return;
    await paddle.invoices.setContact(id, financeEmail);
    if (orderId && to)
      await setInvoiceTo(db, orderId, { ...to, financeEmail: financeEmail || undefined });
    await recordHistory(db, [{ ...entry, kind: 'finance-address-changed' }]);
  });
}
