import { findInvoice } from '../../domain/invoices/read-invoices';
import { markCancelled } from '../../domain/orders/store-orders';
import type { Row } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { cancelInvoice } from '../../workflows/cancel-invoice';
import { askPaddle, closeCheckout } from './check-order';

/** Ends an unpaid order. Afterwards it is cancelled or paid for certain, or this has thrown. */
export async function cancelOrder(shop: Shop, order: Row<'orders'>): Promise<void> {
  const { id, status, transactionId } = order;
  if (status !== 'pending' || !transactionId) return;
  if (order.invoiceTo) await askPaddle(shop, transactionId);
  const invoice = await findInvoice(shop.db, transactionId);
  if (invoice) return void (await cancelInvoice(shop, invoice));
  const outcome = await closeCheckout(shop, id, transactionId);
  if (outcome === 'paid') return;
  if (outcome === 'paying') {
    throw conflict('being-paid', 'A payment for this order is going through just now.');
  }
  await markCancelled(shop.db, id);
}
