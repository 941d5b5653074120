import { recordHistory } from '../../domain/history/record-history';
import { describeInvoice, type InvoiceRow } from '../../domain/invoices/read-invoices';
import { explainDetails } from '../../domain/invoices/refused-details';
import { setInvoiceTo } from '../../domain/orders/store-orders';
import type { Shop } from '../../domain/shop';
import { badRequest, conflict } from '../../platform/http/problem';
import { PaddleRefusal } from '../../vendors/paddle/errors';
import type { Correction } from '../../vendors/paddle/invoice-gateway';
import { takeInvoice } from '../../workflows/apply-invoice';

const cannotCorrect = (): Error =>
  conflict(
    'cannot-correct',
    'An invoice can be corrected once, and not when it is overdue, cancelled or refunded.',
  );

/** Has Paddle send the invoice again with these details, which later invoices of its order get too. */
export async function correctInvoice(
  shop: Shop,
  invoice: InvoiceRow,
  { company, address, taxNumber }: Correction,
): Promise<void> {
  const { id, to, customerId, firstOrderId: orderId, subscriptionId } = invoice;
  if (!describeInvoice(invoice).canCorrect || !to || !orderId) throw cannotCorrect();
  if (to.taxNumber && !taxNumber) {
    throw badRequest('bad-tax-number', 'A VAT number can be replaced, but not removed.');
  }
  const corrected = { company, taxNumber: taxNumber || undefined, address };
  await shop.paddle.invoices.correct(id, corrected).catch((error: unknown) => {
    const isTooLate =
      error instanceof PaddleRefusal &&
      /status_to_revise|revised_limit|unable_to_revise/.test(error.code);
    throw isTooLate ? cannotCorrect() : explainDetails(error);
  });
  await setInvoiceTo(shop.db, orderId, {
    ...to,
    ...corrected,
    address: { ...to.address, ...address },
  });
  const entry = { at: shop.now(), kind: 'invoice-details-changed', customerId, orderId };
  await recordHistory(shop.db, [
    { ...entry, actor: 'customer', subscriptionId, detail: { paymentId: id } },
  ]);
  await takeInvoice(shop, await shop.paddle.invoices.read(id));
}
