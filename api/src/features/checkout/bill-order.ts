import type { PlacedOrder } from '@aerodeck/shared-domain';
import { recordHistory } from '../../domain/history/record-history';
import { findInvoice } from '../../domain/invoices/read-invoices';
import { explainDetails } from '../../domain/invoices/refused-details';
import { findOrderBy } from '../../domain/orders/order';
import { markCancelled } from '../../domain/orders/store-orders';
import type { Shop } from '../../domain/shop';
import { PaddleRefusal } from '../../vendors/paddle/errors';
import { takeInvoice } from '../../workflows/apply-invoice';
import { askPaddle } from './check-order';

/** Has Paddle issue an order's invoice. A repeat after a lost reply issues no second one. */
export async function billOrder(shop: Shop, { id, transactionId }: PlacedOrder): Promise<void> {
  if (await findInvoice(shop.db, transactionId)) return;
  try {
    const issued = await shop.paddle.invoices.issue(transactionId);
    const { customerId } = (await findOrderBy(shop.db, 'id', id)) ?? {};
    const entry = { at: issued?.billedAt ?? shop.now(), customerId, orderId: id };
    await recordHistory(shop.db, [{ ...entry, kind: 'ordered-by-invoice', actor: 'customer' }]);
    await takeInvoice(shop, issued);
  } catch (error) {
    if (!(error instanceof PaddleRefusal)) throw error;
    // An earlier try may have billed it.
    const outcome = await askPaddle(shop, transactionId);
    if (outcome !== 'open' && outcome !== 'cancelled') return;
    await markCancelled(shop.db, id);
    throw explainDetails(error);
  }
}
