import { recordHistory } from '../../domain/history/record-history';
import type { Shop } from '../../domain/shop';
import { storeAnswer } from './at-paddle';
import { changeAsOwner } from './owner-change';
import { refuse } from './refusals';

export function setPurchaseOrder(
  shop: Shop,
  customerId: string,
  id: string,
  purchaseOrder: string,
): Promise<void> {
  return changeAsOwner(shop, id, async ({ atPaddle }) => {
    if (!atPaddle.byInvoice) throw refuse('by-card');
    if (atPaddle.status === 'past-due') throw refuse('invoice-unpaid');
    if (purchaseOrder === (atPaddle.purchaseOrder ?? '')) return;
    await storeAnswer(shop, shop.paddle.invoices.setPurchaseOrder(id, purchaseOrder));
    const entry = { at: shop.now(), kind: 'purchase-order-changed', actor: 'customer' } as const;
    await recordHistory(shop.db, [
      { ...entry, customerId, subscriptionId: id, detail: { purchaseOrder } },
    ]);
  });
}
