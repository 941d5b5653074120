import { conflict } from '../../platform/http/problem';
import { PaddleRefusal } from '../../vendors/paddle/errors';
import type { Shop } from '../shop';
import type { InvoiceRow } from './read-invoices';

/** Paddle promises a document for an open or a paid invoice, but not for an overdue one. */
export async function linkToInvoice(shop: Shop, { id, status }: InvoiceRow): Promise<string> {
  return shop.paddle.invoiceUrl(id).catch((error: unknown) => {
    if (!(error instanceof PaddleRefusal) || status !== 'overdue') throw error;
    const detail =
      'We cannot fetch this invoice while it is overdue. Use the copy that Paddle mailed, or contact support.';
    throw conflict('invoice-overdue', detail);
  });
}
