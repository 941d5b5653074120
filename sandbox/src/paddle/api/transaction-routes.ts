import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalidField, Refusal } from '../../refusal';
import { adjustmentView } from '../billing/adjustment-view';
import { adjustmentsOf, createAdjustment } from '../billing/adjustments';
import type { Billing } from '../billing/billing';
import type { Transaction } from '../billing/records';
import { transactionView } from '../billing/transaction-view';
import { createTransaction, getTransaction, updateTransaction } from '../billing/transactions';
import { answer, answerPage, included, type ById } from './answers';
import { cents, currencyCode, customData, idOf, quantity } from './fields';

const transaction = z.strictObject({
  items: z
    .array(z.strictObject({ price_id: idOf('pri'), quantity }))
    .min(1)
    .max(100),
  customer_id: idOf('ctm').nullish(),
  discount_id: idOf('dsc').nullish(),
  currency_code: currencyCode.optional(),
  collection_mode: z.literal('automatic').optional(),
  custom_data: customData.optional(),
  checkout: z.strictObject({ url: z.url().max(2048).nullish() }).nullish(),
});
const changes = transaction.extend({ status: z.literal('canceled') }).partial();

const refund = z.strictObject({
  action: z.literal('refund'),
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
    const fields = transaction.parse(request.body);
    const created = billing.atomically(() => view(request, createTransaction(billing, fields)));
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
      return answer(view(request, updateTransaction(billing, before, changes.parse(request.body))));
    }),
  );

  app.get<ById>('/transactions/:id/invoice', ({ params }) => {
    const { id, invoice_id } = getTransaction(billing, params.id);
    if (!invoice_id) {
      throw new Refusal(404, 'not_found', 'An unpaid or zero-value transaction has no invoice.');
    }
    return answer({ url: invoiceUrl(id) });
  });

  app.post('/adjustments', (request, reply) => {
    const { transaction_id, type, ...fields } = refund.parse(request.body);
    if ((type === 'partial') !== Boolean(fields.items)) {
      throw invalidField('items', 'A partial adjustment needs items, and a full one takes none.');
    }
    const paid = getTransaction(billing, transaction_id);
    const created = billing.atomically(() => createAdjustment(billing, paid, fields));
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
