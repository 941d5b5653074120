import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  licenceIdsSchema,
  lineSchema,
  linesSchema,
  productKeySchema,
} from '../../domain/catalogue/quote-schemas';
import { codeFields } from '../../domain/codes/schemas';
import { linkToInvoice } from '../../domain/invoices/link-to-invoice';
import { findInvoice } from '../../domain/invoices/read-invoices';
import { invoiceToSchema } from '../../domain/invoices/schemas';
import { handOffIdSchema, licenceQuoteSchema, orderSchema } from '../../domain/orders/schemas';
import { namedPartnerSchema } from '../../domain/partners/partners';
import { bearerToken } from '../../platform/http/bearer';
import { notFound, ProblemError } from '../../platform/http/problem';
import { idSchema, knownEmailSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import { cancelOrder } from './cancel-order';
import { checkBuyer } from './check-buyer';
import { lookForPayments } from './check-order';
import { quoteForLicences } from './licence-lines';
import { orderLines } from './order-lines';
import { quotationRoutes } from './quotation-routes';
import { readHandOff } from './read-hand-off';
import { findOrder, readOrder } from './read-order';

function orderToken(request: FastifyRequest): string {
  const token = bearerToken(request);
  if (!token) throw new ProblemError(401, 'unauthorised', 'The order’s token is missing.');
  return token;
}

const rateLimit = { max: httpLimits.ordersPerMinute, timeWindow: 60_000 };

export const checkoutRoutes: Routes = (app, shop) => {
  route(app, 'POST /api/orders', {
    who: 'anyone',
    config: { anyOrigin: true, rateLimit, takesCode: true },
    summary: 'Place an order. An invoice, or a line with licenceIds, needs the buyer’s id token.',
    security: [{}, { idToken: [] }],
    headers: z.looseObject({ 'idempotency-key': z.string().min(1).max(255).optional() }),
    body: z.object({
      email: knownEmailSchema,
      lines: linesSchema,
      handOffId: handOffIdSchema.optional(),
      invoice: invoiceToSchema.optional().describe('Pay on 30 days’ terms. No monthly lines'),
      total: z.number().optional().describe('As it was shown. Another price is then refused'),
      ...codeFields,
      partner: namedPartnerSchema,
    }),
    response: {
      201: z.object({ id: z.string(), token: z.string(), transactionId: z.string() }),
    },
    handler: async (request, reply) => {
      const { body, headers } = request;
      const namesLicences = body.lines.some((line) => line.licenceIds);
      await checkBuyer(request, body.email, namesLicences || body.invoice !== undefined);
      const key = headers['idempotency-key'] as string | undefined;
      const order = await orderLines(shop, body, key);
      return reply.code(201).send(order);
    },
  });

  route(app, 'GET /api/orders/:id', {
    who: 'anyone',
    config: { anyOrigin: true },
    summary: 'An order and its keys',
    security: [{ orderToken: [] }],
    params: z.object({ id: idSchema }),
    answer: orderSchema,
    handler: async (request) => {
      const order = await findOrder(shop, request.params.id, orderToken(request));
      await lookForPayments(shop, [order]);
      return readOrder(shop, order.id, order.token);
    },
  });

  route(app, 'GET /api/orders/:id/invoice', {
    who: 'anyone',
    config: { anyOrigin: true, rateLimit },
    summary: 'A link to the invoice of an order on terms, good for an hour',
    security: [{ orderToken: [] }],
    params: z.object({ id: idSchema }),
    answer: z.object({ url: z.string() }),
    handler: async (request) => {
      const order = await findOrder(shop, request.params.id, orderToken(request));
      const invoice = await findInvoice(shop.db, order.transactionId);
      if (!invoice || invoice.status === 'cancelled') throw notFound('invoice');
      return { url: await linkToInvoice(shop, invoice) };
    },
  });

  route(app, 'POST /api/orders/:id/cancel', {
    who: 'anyone',
    config: { anyOrigin: true, rateLimit },
    summary: 'Make an unpaid order unpayable. One that was paid comes back as it is.',
    security: [{ orderToken: [] }],
    params: z.object({ id: idSchema }),
    answer: orderSchema,
    handler: async (request) => {
      const order = await findOrder(shop, request.params.id, orderToken(request));
      await cancelOrder(shop, order);
      return readOrder(shop, order.id, order.token);
    },
  });

  route(app, 'GET /api/hand-offs/:id', {
    who: 'anyone',
    config: { anyOrigin: true },
    summary: 'The paid lines of a checkout that began on another site',
    params: z.object({ id: handOffIdSchema }),
    answer: z.object({
      paid: z.array(lineSchema),
      invoiced: z.array(lineSchema).optional().describe('Ordered by invoice, and not paid yet'),
      orders: z
        .array(
          z.object({
            id: z.string(),
            lines: z.array(lineSchema),
            total: z.int().describe('Cents excluding VAT, after every discount'),
            invoiced: z.boolean().optional().describe('Its invoice is not paid yet'),
          }),
        )
        .optional()
        .describe('The orders that hold those lines, oldest first'),
    }),
    handler: (request) => readHandOff(shop, request.params.id),
  });

  quotationRoutes(app, shop);

  route(app, 'POST /api/licence-quotes', {
    who: 'customer',
    summary: 'Price a support extension or a later add-on for the customer’s licences',
    body: z.object({ product: productKeySchema, licenceIds: licenceIdsSchema }),
    answer: licenceQuoteSchema,
    handler: ({ customer, body }) => quoteForLicences(shop, customer.email, body),
  });
};
