import type { IssuedInvoice } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { actingAs, type Acting } from '../../domain/history/acting';
import {
  describeInvoice,
  findInvoice,
  ofCustomer,
  readInvoices,
  type InvoiceRow,
} from '../../domain/invoices/read-invoices';
import {
  addressSchema,
  companySchema,
  issuedInvoiceSchema,
  taxNumberSchema,
} from '../../domain/invoices/schemas';
import { notFound, outOfDate } from '../../platform/http/problem';
import { paddleIdSchema, reasonSchema } from '../../platform/http/schemas';
import { cancelInvoice } from '../../workflows/cancel-invoice';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import { correctInvoice } from './correct-invoice';
import { releaseKeys } from './release-keys';

const params = z.object({ id: paddleIdSchema });
const config = { rateLimit: { max: httpLimits.changesPerMinute, timeWindow: 60_000 } };

export const invoiceRoutes: Routes = (app, shop) => {
  /** Changes one of the shop's invoices, or of a customer's, and answers with its new state. */
  async function change(
    id: string,
    customerId: string | undefined,
    work: (invoice: InvoiceRow) => Promise<void>,
  ): Promise<IssuedInvoice> {
    const invoice = await findInvoice(shop.db, id);
    if (!invoice?.customerId || invoice.customerId !== (customerId ?? invoice.customerId)) {
      throw notFound('invoice');
    }
    await work(invoice);
    return describeInvoice((await findInvoice(shop.db, id)) ?? invoice);
  }

  async function cancel(invoice: InvoiceRow, staff?: Acting): Promise<void> {
    const outcome = await cancelInvoice(shop, invoice, staff);
    if (outcome === 'paid') throw outOfDate('The invoice has been paid.');
  }

  route(app, 'GET /api/invoices', {
    who: 'customer',
    summary: 'The invoices on terms, in any state, newest first',
    answer: z.object({ invoices: z.array(issuedInvoiceSchema) }),
    handler: async ({ customer }) => ({
      invoices: (await readInvoices(shop.db, ofCustomer(customer.id))).map(describeInvoice),
    }),
  });

  route(app, 'POST /api/invoices/:id/cancel', {
    who: 'customer',
    config,
    summary: 'Cancel an unpaid invoice, and with it the order, the renewal or the new seats',
    params,
    answer: issuedInvoiceSchema,
    handler: ({ customer, params }) => change(params.id, customer.id, cancel),
  });

  route(app, 'POST /api/invoices/:id/correct', {
    who: 'customer',
    config,
    summary: 'Correct the name, address or VAT number on an invoice, once',
    params,
    body: z.object({
      company: companySchema,
      address: addressSchema.pick({ line1: true, city: true, region: true }),
      taxNumber: taxNumberSchema,
    }),
    answer: issuedInvoiceSchema,
    handler: ({ customer, params, body }) =>
      change(params.id, customer.id, (invoice) => correctInvoice(shop, invoice, body)),
  });

  route(app, 'POST /api/admin/invoices/:id/release', {
    who: 'owner',
    summary: 'Give out the keys of an unpaid invoice',
    params,
    body: z.object({ reason: reasonSchema }),
    answer: issuedInvoiceSchema,
    handler: ({ caller, params, body }) =>
      change(params.id, undefined, (one) => releaseKeys(shop, one, actingAs(caller, body.reason))),
  });

  route(app, 'POST /api/admin/invoices/:id/cancel', {
    who: 'owner',
    fresh: true,
    summary: 'Cancel an unpaid invoice. Keys that were released for it are revoked',
    params,
    body: z.object({
      reason: reasonSchema,
      keysReleased: z.boolean().optional().describe('As it was shown'),
    }),
    answer: issuedInvoiceSchema,
    handler: ({ caller, params, body }) =>
      change(params.id, undefined, (invoice) => {
        if (body.keysReleased === false && invoice.releasedAt) {
          throw outOfDate('Its keys have been released since.');
        }
        return cancel(invoice, actingAs(caller, body.reason));
      }),
  });
};
