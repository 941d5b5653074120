import { found, Refusal } from '../../refusal';
import { newRecord, type Billing } from './billing';
import { addCycles } from './clock';
import { isRecurring, toLines } from './items';
import type { Card, Subscription, Transaction } from './records';
import { subscriptionView } from './subscription-view';
import { getTransaction, saveTransaction, subscriptionTransaction } from './transactions';

export const renewalLock = 30 * 60 * 1000;

export function getSubscription(billing: Billing, id: string): Subscription {
  return found(billing.subscriptions.get(id), id);
}

/** Stores a subscription and announces it with each of the named events. */
export function saveSubscription(
  billing: Billing,
  changed: Subscription,
  ...events: string[]
): Subscription {
  const saved = billing.subscriptions.put({ ...changed, updated_at: billing.clock.stamp() });
  for (const event of events) billing.emit(`subscription.${event}`, subscriptionView(saved));
  return saved;
}

/** Starts the subscription of a paid or invoiced purchase, if that has recurring items. */
export function startSubscription(
  billing: Billing,
  paid: Transaction,
  card: Card | null,
): Subscription | undefined {
  const { customer_id, address_id, business_id, currency_code, custom_data, tax_rate } = paid;
  const items = paid.lines
    .filter(isRecurring)
    .map(({ price, product, quantity }) => ({ price, product, quantity }));
  const billing_cycle = items[0]?.price.billing_cycle;
  if (!billing_cycle || !customer_id || !address_id) return undefined;
  const started_at = paid.billed_at ?? billing.clock.stamp();
  const subscription = saveSubscription(billing, {
    ...newRecord(billing, 'sub'),
    ...{ customer_id, address_id, business_id, currency_code, custom_data, tax_rate },
    status: 'active',
    started_at,
    canceled_at: null,
    billing_cycle,
    items,
    period: { starts_at: started_at, ends_at: addCycles(started_at, billing_cycle, 1) },
    anchor: { from: started_at, cycles: 1 },
    cancels_at_period_end: false,
    card,
    billing_details: paid.billing_details,
    deferred: [],
    overdue: null,
  });
  const view = subscriptionView(subscription);
  billing.emit('subscription.created', { ...view, transaction_id: paid.id });
  billing.emit('subscription.activated', view);
  return subscription;
}

export function refuseCancelled({ status }: Subscription): void {
  if (status !== 'canceled') return;
  const detail = 'A cancelled subscription cannot be changed.';
  throw new Refusal(400, 'subscription_update_when_canceled', detail);
}

export function refuseLocked(billing: Billing, subscription: Subscription): void {
  refuseCancelled(subscription);
  const timeLeft = Date.parse(subscription.period.ends_at) - billing.clock.now().getTime();
  if (subscription.status === 'active' && timeLeft <= renewalLock) {
    const detail = 'A subscription cannot be changed in the 30 minutes before it renews.';
    throw new Refusal(409, 'subscription_locked_renewal', detail);
  }
}

/** Cancels at once, and with it whatever the subscription still had to pay. */
export function endSubscription(billing: Billing, subscription: Subscription): Subscription {
  const ended = saveSubscription(
    billing,
    {
      ...subscription,
      status: 'canceled',
      canceled_at: billing.clock.stamp(),
      cancels_at_period_end: false,
      pauses_at_period_end: false,
      overdue: null,
    },
    'updated',
    'canceled',
  );
  for (const open of billing.transactions.all()) {
    if (open.subscription_id === ended.id && ['ready', 'past_due'].includes(open.status)) {
      saveTransaction(billing, { ...open, status: 'canceled' }, 'updated', 'canceled');
    }
  }
  return ended;
}

export function cancelSubscription(
  billing: Billing,
  subscription: Subscription,
  when: 'immediately' | 'next_billing_period',
): Subscription {
  refuseLocked(billing, subscription);
  return when === 'immediately' || subscription.status === 'paused'
    ? endSubscription(billing, subscription)
    : scheduleChange(billing, subscription, 'cancels_at_period_end');
}

export function scheduleChange(
  billing: Billing,
  subscription: Subscription,
  change: 'cancels_at_period_end' | 'pauses_at_period_end',
): Subscription {
  if (subscription.cancels_at_period_end || subscription.pauses_at_period_end) {
    const detail = 'The subscription has a scheduled change already.';
    throw new Refusal(400, 'subscription_locked_pending_changes', detail);
  }
  return saveSubscription(billing, { ...subscription, [change]: true }, 'updated');
}

/** The overdue transaction if there is one, or else a new one for nothing. */
export function cardUpdateTransaction(billing: Billing, subscription: Subscription): Transaction {
  refuseCancelled(subscription);
  if (!subscription.card) {
    const detail = 'A subscription that is collected manually has no payment method.';
    throw new Refusal(400, 'subscription_not_automatic_collection', detail);
  }
  if (subscription.overdue) return getTransaction(billing, subscription.overdue.transaction_id);
  const free = { rate: '0', billing_period: subscription.period };
  const lines = toLines(billing, subscription.items, free);
  const origin = 'subscription_payment_method_change';
  const transaction = subscriptionTransaction(billing, subscription, origin, lines);
  return saveTransaction(billing, transaction, 'created', 'ready');
}
