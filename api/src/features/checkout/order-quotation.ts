import type { PlacedOrder } from '@aerodeck/shared-domain';
import { findCode } from '../../domain/codes/codes';
import { refuseCode } from '../../domain/codes/offer-code';
import { findInvoice } from '../../domain/invoices/read-invoices';
import { ordersOf } from '../../domain/orders/describe-quotation';
import { findOrderBy, type OrderRow } from '../../domain/orders/order';
import type { QuotationRow } from '../../domain/orders/quotations';
import type { OrderLine } from '../../domain/schema/order-tables';
import type { Shop } from '../../domain/shop';
import { conflict, notFound, ProblemError } from '../../platform/http/problem';
import { formatLastDay } from '../../platform/time';
import type { InvoiceTo } from '../../vendors/paddle/invoice-gateway';
import { cancelOrder } from './cancel-order';
import { askPaddle } from './check-order';
import { checkInvoiceable } from './draft-order';
import { countLicenceLine } from './licence-lines';
import { placeOrder } from './place-order';

/**
 * Orders one part of a quotation at its prices. A part has one order, so whoever else opens the link
 * gets the same transaction, and it is paid once.
 */
export async function orderQuotation(
  shop: Shop,
  quotation: QuotationRow,
  { part: index, invoice: invoiceTo }: { part: number; invoice?: InvoiceTo },
): Promise<PlacedOrder> {
  const { id, email, expiresAt } = quotation;
  const part = quotation.parts[index];
  if (!part) throw notFound('part of the quote');
  if (invoiceTo) checkInvoiceable(part);

  async function standing(): Promise<OrderRow | undefined> {
    const order = (await ordersOf(shop.db, id)).find((one) => one.quotationPart === index);
    if (order && order.status !== 'pending') {
      throw conflict('quote-paid', 'This quote has been paid already.');
    }
    return order && findOrderBy(shop.db, 'id', order.id);
  }

  const earlier = await standing();
  if (earlier?.transactionId) await askPaddle(shop, earlier.transactionId);
  if (expiresAt <= shop.now() && !earlier?.invoiceTo) {
    await standing();
    throw conflict('quote-expired', `This quote was valid until ${formatLastDay(expiresAt)}.`);
  }
  if (earlier && (await isInTheWay(shop, earlier, invoiceTo))) await cancelOrder(shop, earlier);

  return placeOrder(shop, {
    ...{ email, invoiceTo, quotationId: id, quotationPart: index, requestHash: '' },
    async findEarlier() {
      const order = await standing();
      if (!order || !invoiceTo || order.invoiceTo) return order;
      throw conflict('being-paid', 'Someone is paying this quote by card just now.');
    },
    async draft() {
      const lines = await Promise.all(
        part.lines.map((line) => withTargetsToday(shop, email, line)),
      );
      // The price stands beyond the code's last day, but not its limit or its ending by staff.
      const code = await findCode(shop.db, part.code ?? '');
      if (code?.endedAt) throw refuseCode(code, 'ended');
      return { ...part, lines, claim: code && { code, use: id } };
    },
  });
}

/** A card form that is open gives way to an invoice, and an invoice that never went out to a card. */
async function isInTheWay(shop: Shop, order: OrderRow, invoiceTo?: InvoiceTo): Promise<boolean> {
  if (invoiceTo) return !order.invoiceTo;
  return order.invoiceTo !== null && !(await findInvoice(shop.db, order.transactionId));
}

/** The price stands, but the licences must still be able to have what it buys. */
async function withTargetsToday(shop: Shop, email: string, line: OrderLine): Promise<OrderLine> {
  if (line.targets.length === 0) return line;
  const licenceIds = line.targets.map(({ id }) => id);
  try {
    const { licences } = await countLicenceLine(shop, email, { product: line.product, licenceIds });
    const targets = licences.map(({ id, paidUntil }) => ({
      id,
      paidUntil: paidUntil.toISOString(),
    }));
    return { ...line, targets };
  } catch (error) {
    if (!(error instanceof ProblemError) || error.status >= 500) throw error;
    const detail =
      'The licences that this quote is for have changed since. Please ask for a new one.';
    throw conflict('quote-outdated', detail);
  }
}
