import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { adjustmentView } from '../paddle/billing/adjustment-view';
import { createAdjustment, decideRefund, reverseChargeback } from '../paddle/billing/adjustments';
import { creditInvoice, payByTransfer } from '../paddle/billing/manual-collection';
import type { Adjustment } from '../paddle/billing/records';
import { subscriptionView } from '../paddle/billing/subscription-view';
import {
  endSubscription,
  getSubscription,
  refuseCancelled,
  scheduleChange,
} from '../paddle/billing/subscriptions';
import { transactionView } from '../paddle/billing/transaction-view';
import { getTransaction, updateTransaction } from '../paddle/billing/transactions';
import { cardForm, pay } from '../paddle/checkout/pay';
import type { Paddle } from '../paddle/paddle';
import { found, invalidField, Refusal } from '../refusal';
import { controlRoute, numeric } from './control-route';

const blankAsMissing = (value: unknown): unknown => (value === '' ? undefined : value);
const flag = z.boolean().or(z.stringbool());

const refund = z.strictObject({
  /** A line's id or its price's id, or a list of them. */
  line: z.preprocess(blankAsMissing, z.string().or(z.array(z.string()).min(1)).optional()),
  amount: z.preprocess(blankAsMissing, numeric(z.int().min(1)).optional()),
  status: z.enum(['approved', 'pending_approval', 'rejected']).default('approved'),
});

export function paymentControls(app: FastifyInstance, { billing, webhooks }: Paddle): void {
  /** The route answers once the shop has been sent the action's events. */
  function route(path: string, action: (body: unknown, id: string) => object): void {
    controlRoute(app, path, '/payments', async (body, id) => {
      const result = billing.atomically(() => action(body, id));
      await webhooks.flush();
      // A declined payment is stored like any other, and only then reported.
      if (result instanceof Refusal) throw result;
      return result;
    });
  }
  const adjustment = (id: string): Adjustment => found(billing.adjustments.get(id), id);

  route('/transactions/:id/pay', (body, id) => {
    const transaction = getTransaction(billing, id);
    const tried =
      transaction.billing_details && !Object.hasOwn(body as object, 'card')
        ? payByTransfer(billing, transaction)
        : pay(billing, transaction, cardForm.parse(body));
    return tried.status === 'completed'
      ? transactionView(billing, tried)
      : new Refusal(402, 'declined', 'The card was declined.');
  });

  route('/transactions/:id/cancel', (_body, id) => {
    const transaction = getTransaction(billing, id);
    if (transaction.status === 'past_due') creditInvoice(billing, transaction, { reason: 'Void' });
    else updateTransaction(billing, transaction, { status: 'canceled' });
    return transactionView(billing, getTransaction(billing, id));
  });

  route('/transactions/:id/refund', (body, id) => {
    const transaction = getTransaction(billing, id);
    const { line, amount, status } = refund.parse(body);
    if (amount && !line) throw invalidField('line', 'Say which line the amount is taken from.');
    const items = (line === undefined ? undefined : [line].flat())?.map((name) => ({
      item_id: transaction.lines.find(({ price }) => price.id === name)?.id ?? name,
      amount,
    }));
    const reason = 'Refunded in the sandbox';
    const asked = createAdjustment(billing, transaction, { action: 'refund', reason, items });
    return adjustmentView(
      status === 'pending_approval' ? asked : decideRefund(billing, asked, status),
    );
  });

  route('/transactions/:id/chargeback', (body, id) => {
    const { warning } = z.strictObject({ warning: flag.default(false) }).parse(body);
    const action = warning ? 'chargeback_warning' : 'chargeback';
    const reason = 'The cardholder disputed the payment';
    return adjustmentView(
      createAdjustment(billing, getTransaction(billing, id), { action, reason }),
    );
  });

  route('/adjustments/:id/approve', (_body, id) =>
    adjustmentView(decideRefund(billing, adjustment(id), 'approved')),
  );
  route('/adjustments/:id/reject', (_body, id) =>
    adjustmentView(decideRefund(billing, adjustment(id), 'rejected')),
  );
  route('/adjustments/:id/reverse', (_body, id) =>
    adjustmentView(reverseChargeback(billing, adjustment(id))),
  );

  route('/subscriptions/:id/card', (body, id) => {
    const subscription = getSubscription(billing, id);
    const { declines } = z.strictObject({ declines: flag }).parse(body);
    const card = subscription.card && { ...subscription.card, declines };
    if (!card) throw new Refusal(409, 'conflict', 'This subscription is billed by invoice.');
    billing.subscriptions.put({ ...subscription, card });
    return { declines };
  });

  route('/subscriptions/:id/pause', (_body, id) => {
    const subscription = getSubscription(billing, id);
    if (subscription.status !== 'active') throw new Refusal(409, 'conflict', 'It is not active.');
    return subscriptionView(scheduleChange(billing, subscription, 'pauses_at_period_end'));
  });

  route('/subscriptions/:id/cancel', (_body, id) => {
    const subscription = getSubscription(billing, id);
    refuseCancelled(subscription);
    return subscriptionView(endSubscription(billing, subscription));
  });
}
