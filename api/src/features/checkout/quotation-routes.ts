import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { linesSchema } from '../../domain/catalogue/quote-schemas';
import { codeFields } from '../../domain/codes/schemas';
import {
  companySchema,
  invoiceToSchema,
  purchaseOrderSchema,
  taxNumberSchema,
} from '../../domain/invoices/schemas';
import {
  describeQuotation,
  ordersOf,
  quotationSchema,
} from '../../domain/orders/describe-quotation';
import { readQuotations, type QuotationRow } from '../../domain/orders/quotations';
import { namedPartnerSchema } from '../../domain/partners/partners';
import type { Shop } from '../../domain/shop';
import { bearerToken } from '../../platform/http/bearer';
import { notFound, ProblemError } from '../../platform/http/problem';
import { idSchema, knownEmailSchema, plainTextSchema } from '../../platform/http/schemas';
import { route } from '../feature';
import { httpLimits } from '../limits';
import { checkBuyer } from './check-buyer';
import { lookForPayments } from './check-order';
import { makeQuotation } from './make-quotation';
import { orderQuotation } from './order-quotation';
import { writeQuotation } from './write-quotation';

const params = z.object({ id: idSchema });
const config = { rateLimit: { max: httpLimits.ordersPerMinute, timeWindow: 60_000 } };

export function quotationRoutes(app: FastifyInstance, shop: Shop): void {
  async function find(id: string): Promise<QuotationRow> {
    const [quotation] = await readQuotations(shop.db, { id });
    if (!quotation) throw notFound('quote');
    return quotation;
  }

  route(app, 'POST /api/quotations', {
    who: 'anyone',
    config: { ...config, takesCode: true },
    summary: 'A numbered quote, valid for 30 days. With an id token it is listed in the account.',
    security: [{}, { idToken: [] }],
    headers: z.looseObject({ 'idempotency-key': z.string().min(1).max(255).optional() }),
    body: z.object({
      email: knownEmailSchema.describe('Whom the licences will belong to'),
      lines: linesSchema,
      company: companySchema,
      address: z.array(plainTextSchema.max(200)).max(6).optional(),
      taxNumber: taxNumberSchema,
      reference: purchaseOrderSchema.optional(),
      total: z.number().optional().describe('As it was shown'),
      code: codeFields.code,
      partner: namedPartnerSchema,
    }),
    response: { 201: quotationSchema },
    handler: async (request, reply) => {
      const { body, headers } = request;
      const isListed = Boolean(bearerToken(request));
      await checkBuyer(request, body.email, isListed || body.lines.some((line) => line.licenceIds));
      const key = headers['idempotency-key'] as string | undefined;
      const id = await makeQuotation(shop, body, { isListed, key });
      return reply.code(201).send(await describeQuotation(shop, await find(id)));
    },
  });

  route(app, 'GET /api/quotations', {
    who: 'customer',
    summary: 'The newest 20 quotes that the customer asked for while signed in',
    answer: z.object({ quotations: z.array(quotationSchema) }),
    handler: async ({ customer }) => {
      const rows = await readQuotations(shop.db, { customerId: customer.id, isListed: true });
      return { quotations: await Promise.all(rows.map((row) => describeQuotation(shop, row))) };
    },
  });

  route(app, 'GET /api/quotations/:id', {
    who: 'anyone',
    summary: 'A quote, and how far it is paid',
    params,
    answer: quotationSchema,
    handler: async (request) => {
      const quotation = await find(request.params.id);
      const orders = await ordersOf(shop.db, quotation.id);
      await lookForPayments(shop, orders);
      return describeQuotation(shop, quotation);
    },
  });

  route(app, 'GET /api/quotations/:id/pdf', {
    who: 'anyone',
    config: { rateLimit: { max: httpLimits.quotePdfsPerMinute, timeWindow: 60_000 } },
    summary: 'A quote as a document',
    params,
    response: { 200: { content: { 'application/pdf': { schema: z.string() } } } },
    handler: async ({ params }, reply) => {
      const quotation = await describeQuotation(shop, await find(params.id));
      const pdf = await writeQuotation(shop, quotation);
      reply.header('content-disposition', `attachment; filename="Quote ${quotation.number}.pdf"`);
      return reply.type('application/pdf').send(pdf);
    },
  });

  route(app, 'POST /api/quotations/:id/orders', {
    who: 'anyone',
    config,
    summary: 'Order a part of a quote. An invoice needs the id token of the quote’s address.',
    security: [{}, { idToken: [] }],
    params,
    body: z.object({ part: z.int().min(0).default(0), invoice: invoiceToSchema.optional() }),
    response: {
      201: z.object({
        id: z.string(),
        transactionId: z.string(),
        token: z.string().optional().describe('Only with an invoice: whoever pays sees no keys'),
      }),
    },
    handler: async (request, reply) => {
      const [quotation, { body }] = [await find(request.params.id), request];
      if (body.invoice && (await request.authenticate()).id !== quotation.customerId) {
        const detail = 'Only the account that this quote is for can have it invoiced.';
        throw new ProblemError(403, 'not-the-owner', detail);
      }
      const { token, ...order } = await orderQuotation(shop, quotation, body);
      return reply.code(201).send(body.invoice ? { ...order, token } : order);
    },
  });
}
