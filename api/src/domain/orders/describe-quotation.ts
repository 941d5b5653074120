import { billingIntervals, type Quotation } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { z } from 'zod';
import { timeSchema } from '../../platform/http/schemas';
import { codeTakenFields, lineSchema } from '../catalogue/quote-schemas';
import { describeInvoice, findInvoice } from '../invoices/read-invoices';
import { selectRows } from '../schema/rows';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';
import { quotationNumber, type QuotationRow } from './quotations';
import { cartLinesOf, type OrderRow } from './order';

const partSchema = z.object({
  lines: z.array(lineSchema),
  rows: z.array(
    z.object({
      title: z.string(),
      quantity: z.number(),
      unitAmount: z.number(),
      amount: z.number(),
    }),
  ),
  total: z.number().describe('Euro cents, excluding VAT'),
  ...codeTakenFields,
  renewal: z.object({ interval: z.enum(billingIntervals), amount: z.number() }).nullable(),
  status: z.enum(['open', 'expired', 'invoiced', 'paid', 'held', 'refunded']),
  invoice: z
    .object({ id: z.string(), number: z.string().nullable(), dueAt: timeSchema })
    .nullable(),
});

export const quotationSchema = z.object({
  id: z.string().describe('A secret: whoever has it can read and pay the quote'),
  number: z.string(),
  url: z.string(),
  email: z.string().describe('Whom the licences will belong to'),
  company: z.string(),
  address: z.array(z.string()),
  taxNumber: z.string().nullable(),
  reference: z.string().nullable(),
  createdAt: timeSchema,
  expiresAt: timeSchema,
  parts: z.array(partSchema).describe('One for each payment: monthly and annual lines are apart'),
});

/** The orders that stand for a quotation's parts, one at most for each. */
export function ordersOf(db: Db, quotationId: string): Promise<Omit<OrderRow, 'email'>[]> {
  return selectRows(db, 'orders', { quotationId }).where('status', '<>', 'cancelled').execute();
}

export async function describeQuotation(shop: Shop, quotation: QuotationRow): Promise<Quotation> {
  const { id, email, addressee, createdAt, expiresAt } = quotation;
  const orders = await ordersOf(shop.db, id);
  const parts: Quotation['parts'] = [];
  for (const [index, part] of quotation.parts.entries()) {
    const { rows, total, renewal, code, codeDiscount } = part;
    const order = orders.find(({ quotationPart }) => quotationPart === index);
    const issued = order?.invoiceTo && (await findInvoice(shop.db, order.transactionId));
    const invoice = issued ? describeInvoice(issued) : null;
    const unpaid = invoice ? 'invoiced' : expiresAt > shop.now() ? 'open' : 'expired';
    const { status = 'pending' } = order ?? {};
    parts.push({
      ...{ rows, total, renewal, code, codeDiscount },
      lines: cartLinesOf(part),
      status:
        status === 'fulfilled'
          ? 'paid'
          : status === 'held' || status === 'refunded'
            ? status
            : unpaid,
      invoice: invoice && { id: invoice.id, number: invoice.number, dueAt: invoice.dueAt },
    });
  }
  return {
    ...{ id, parts, ...addressee },
    number: quotationNumber(quotation),
    url: `${shop.shopUrl}/pay?quote=${id}`,
    email: displayAddress(email),
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
  };
}
