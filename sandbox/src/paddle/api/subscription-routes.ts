import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Billing } from '../billing/billing';
import {
  changeSubscription,
  planChange,
  prorationModes,
  type ChangePlan,
} from '../billing/change-subscription';
import type { Line } from '../billing/records';
import { billFor, forecastView, previewView, subscriptionView } from '../billing/subscription-view';
import {
  cancelSubscription,
  cardUpdateTransaction,
  getSubscription,
} from '../billing/subscriptions';
import { billTotals } from '../billing/totals';
import { transactionView } from '../billing/transaction-view';
import { answer, answerPage, included, type ById } from './answers';
import { billingDetails, customData, idOf, quantity } from './fields';

const changes = z
  .strictObject({
    items: z
      .array(z.strictObject({ price_id: idOf('pri'), quantity: quantity.optional() }))
      .min(1)
      .max(100),
    next_billed_at: z.iso.datetime({ offset: true }),
    proration_billing_mode: z.enum(prorationModes),
    on_payment_failure: z.enum(['prevent_change', 'apply_change']),
    scheduled_change: z.null(),
    custom_data: customData,
    billing_details: billingDetails,
  })
  .partial();

const cancellation = z.strictObject({
  effective_from: z.enum(['next_billing_period', 'immediately']).nullish(),
});

function planView(billing: Billing, { changed, lines, billsNow }: ChangePlan): object {
  const { currency_code, tax_rate, period } = changed;
  const money = (cents: number): object => ({ amount: String(cents), currency_code });
  const totalOf = (some: Line[]): number => billTotals({ lines: some, tax_rate }).total;
  const net = totalOf(lines);
  const { id, ...preview } = subscriptionView(changed);
  const rest = { ...period, starts_at: billing.clock.stamp() };
  const summary = {
    credit: money(totalOf(lines.filter((line) => line.quantity < 0))),
    charge: money(totalOf(lines.filter((line) => line.quantity > 0))),
    result: { action: net < 0 ? 'credit' : 'charge', ...money(Math.abs(net)) },
  };
  return {
    ...preview,
    ...forecastView(billing, changed),
    immediate_transaction: billsNow ? previewView(billFor(billing, changed, lines), rest) : null,
    update_summary: lines.length > 0 ? summary : null,
  };
}

export function subscriptionRoutes(app: FastifyInstance, billing: Billing): void {
  app.get('/subscriptions', (request) =>
    answerPage(request, {
      rows: billing.subscriptions.all(),
      filters: ['status', 'customer_id', 'address_id'],
      view: subscriptionView,
    }),
  );

  app.get<ById>('/subscriptions/:id', (request) => {
    const subscription = getSubscription(billing, request.params.id);
    const extras = included(request, forecastView(billing, subscription));
    return answer({ ...subscriptionView(subscription), ...extras });
  });

  app.patch<ById>('/subscriptions/:id', ({ params, body }) => {
    const before = getSubscription(billing, params.id);
    const after = billing.atomically(() =>
      changeSubscription(billing, before, changes.parse(body)),
    );
    return answer(subscriptionView(after));
  });

  app.patch<ById>('/subscriptions/:id/preview', ({ params, body }) => {
    const before = getSubscription(billing, params.id);
    return answer(planView(billing, planChange(billing, before, changes.parse(body))));
  });

  app.post<ById>('/subscriptions/:id/cancel', ({ params, body }) => {
    const before = getSubscription(billing, params.id);
    const when = cancellation.parse(body ?? {}).effective_from ?? 'next_billing_period';
    return answer(
      subscriptionView(billing.atomically(() => cancelSubscription(billing, before, when))),
    );
  });

  app.get<ById>('/subscriptions/:id/update-payment-method-transaction', ({ params }) => {
    const subscription = getSubscription(billing, params.id);
    const transaction = billing.atomically(() => cardUpdateTransaction(billing, subscription));
    return answer(transactionView(billing, transaction));
  });
}
