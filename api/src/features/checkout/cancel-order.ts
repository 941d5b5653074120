import { findInvoice } from '../../domain/invoices/read-invoices';
import { markCancelled } from '../../domain/orders/store-orders';
import type { Row } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { PaddleRefusal } from '../../vendors/paddle/errors';
import { cancelInvoice } from '../../workflows/cancel-invoice';
import { askPaddle } from './check-order';

/** Ends an unpaid order. Afterwards it is cancelled or paid for certain, or this has thrown. */
export async function cancelOrder(shop: Shop, order: Row<'orders'>): Promise<void> {
  const { id, status, transactionId } = order;
  if (status !== 'pending' || !transactionId) return;
  if (order.invoiceTo) await askPaddle(shop, transactionId);
  const invoice = await findInvoice(shop.db, transactionId);
  if (invoice) return void (await cancelInvoice(shop, invoice));
  try {
    await shop.paddle.cancelCheckout(transactionId);
  } catch (error) {
    if (!(error instanceof PaddleRefusal)) throw error;
    const outcome = await askPaddle(shop, transactionId);
    if (outcome === 'paid') return;
    if (outcome === 'paying') {
      throw conflict('being-paid', 'A payment for this order is going through just now.');
    }
    // Paddle documents cancelling only for a checkout that has the buyer's country. That must not
    // keep the buyer from ordering again, and a payment that still comes is held.
    if (outcome === 'open') shop.log.warn({ order: id, code: error.code }, 'A checkout stays open');
  }
  await markCancelled(shop.db, id);
}
