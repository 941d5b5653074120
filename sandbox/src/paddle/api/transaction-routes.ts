import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalidField, Refusal } from '../../refusal';
import { adjustmentView } from '../billing/adjustment-view';
import { adjustmentsOf, createAdjustment } from '../billing/adjustments';
import type { Billing } from '../billing/billing';
import { creditInvoice, issueInvoice } from '../billing/manual-collection';
import type { Transaction } from '../billing/records';
import { reviseInvoice } from '../billing/revise-invoice';
import { transactionView } from '../billing/transaction-view';
import { createTransaction, getTransaction, updateTransaction } from '../billing/transactions';
import { answer, answerPage, included, type ById } from './answers';
import { inlineDiscount, storeInlineDiscount } from './discounts';
import { billingDetails, cents, currencyCode, customData, idOf, quantity } from './fields';

const transaction = z.strictObject({
  items: z
    .array(z.strictObject({ price_id: idOf('pri'), quantity }))
    .min(1)
    .max(100),
  customer_id: idOf('ctm').nullish(),
  address_id: idOf('add').nullish(),
  business_id: idOf('biz').nullish(),
  discount_id: idOf('dsc').nullish(),
  currency_code: currencyCode.optional(),
  custom_data: customData.optional(),
  checkout: z.strictObject({ url: z.url().max(2048).nullish() }).nullish(),
});
const creation = transaction
  .extend({
    collection_mode: z.enum(['automatic', 'manual']).optional(),
    billing_details: billingDetails.nullish(),
    discount: inlineDiscount.nullish(),
  })
  .refine((fields) => !(fields.discount && fields.discount_id), {
    path: ['discount'],
    message: 'A transaction takes one discount.',
  })
  .refine((fields) => (fields.collection_mode === 'manual') === Boolean(fields.billing_details), {
    path: ['billing_details'],
    message: 'Manual collection needs them, and automatic collection takes none.',
  });
const changes = transaction.extend({ status: z.enum(['billed', 'canceled']) }).partial();

const text = z.string().max(1024).optional();
const revision = z.strictObject({
  customer: z.strictObject({ name: text }).optional(),
  business: z.strictObject({ name: text, tax_identifier: text }).optional(),
  address: z.strictObject({ first_line: text, city: text, region: text }).optional(),
});

const adjustment = z.strictObject({
  action: z.enum(['refund', 'credit']),
  transaction_id: idOf('txn'),
  reason: z.string().min(1),
  type: z.enum(['full', 'partial']).default('partial'),
  items: z
    .array(
      z.discriminatedUnion('type', [
        z.object({ type: z.literal('full'), item_id: idOf('txnitm') }),
        z.object({
          type: z.literal('partial'),
          item_id: idOf('txnitm'),
          amount: cents.transform(Number),
        }),
      ]),
    )
    .min(1)
    .max(100)
    .optional(),
});

export function transactionRoutes(
  app: FastifyInstance,
  billing: Billing,
  invoiceUrl: (id: string) => string,
): void {
  const view = (request: FastifyRequest, row: Transaction): object => ({
    ...transactionView(billing, row),
    ...included(request, {
      customer: billing.customers.get(row.customer_id),
      address: billing.addresses.get(row.address_id),
      business: billing.businesses.get(row.business_id),
      discount: billing.discounts.get(row.discount_id),
      adjustments: adjustmentsOf(billing, row).map(adjustmentView),
    }),
  });

  app.post('/transactions', (request, reply) => {
    const { collection_mode, discount, ...fields } = creation.parse(request.body);
    const created = billing.atomically(() => {
      if (discount)
        fields.discount_id = storeInlineDiscount(billing, discount, fields.currency_code);
      return view(request, createTransaction(billing, fields));
    });
    return reply.code(201).send(answer(created));
  });

  app.get('/transactions', (request) =>
    answerPage(request, {
      rows: billing.transactions.all(),
      filters: ['status', 'origin', 'customer_id', 'subscription_id', 'invoice_number'],
      pageSize: { usual: 30, largest: 30 },
      view: (row) => view(request, row),
    }),
  );

  app.get<ById>('/transactions/:id', (request) =>
    answer(view(request, getTransaction(billing, request.params.id))),
  );

  app.patch<ById>('/transactions/:id', (request) =>
    billing.atomically(() => {
      const before = getTransaction(billing, request.params.id);
      const { status, ...fields } = changes.parse(request.body);
      const after =
        status === 'billed'
          ? issueInvoice(billing, updateTransaction(billing, before, fields))
          : updateTransaction(billing, before, { ...fields, status });
      return answer(view(request, after));
    }),
  );

  app.post<ById>('/transactions/:id/revise', ({ params, body }) =>
    billing.atomically(() => {
      const revised = reviseInvoice(
        billing,
        getTransaction(billing, params.id),
        revision.parse(body),
      );
      return answer(transactionView(billing, revised));
    }),
  );

  app.get<ById>('/transactions/:id/invoice', ({ params }) => {
    const { id, invoice_id, status } = getTransaction(billing, params.id);
    if (!invoice_id || (status !== 'billed' && status !== 'completed')) {
      throw new Refusal(404, 'not_found', 'This transaction has no invoice.');
    }
    return answer({ url: invoiceUrl(id) });
  });

  app.post('/adjustments', (request, reply) => {
    const { transaction_id, type, ...fields } = adjustment.parse(request.body);
    if ((type === 'partial') !== Boolean(fields.items)) {
      throw invalidField('items', 'A partial adjustment needs items, and a full one takes none.');
    }
    const adjust = fields.action === 'credit' ? creditInvoice : createAdjustment;
    const adjusted = getTransaction(billing, transaction_id);
    const created = billing.atomically(() => adjust(billing, adjusted, fields));
    return reply.code(201).send(answer(adjustmentView(created)));
  });

  app.get('/adjustments', (request) =>
    answerPage(request, {
      rows: billing.adjustments.all(),
      filters: ['status', 'action', 'customer_id', 'subscription_id', 'transaction_id'],
      pageSize: { usual: 10, largest: 50 },
      view: adjustmentView,
    }),
  );
}
