import type { Billing } from './billing';
import { day } from './clock';
import { billCard, collect } from './collect';
import { issueInvoice, markOverdueInvoices, nextInvoiceDue } from './manual-collection';
import type { Subscription, Transaction } from './records';
import { nextPeriod, renewalLines } from './subscription-view';
import { endSubscription, saveSubscription } from './subscriptions';
import { getTransaction, saveTransaction, subscriptionTransaction } from './transactions';

/** Days after a failed payment on which the card is tried again. The last failure cancels. */
const retryDays = [3, 7, 14, 21, 30];

function dueAt({ status, overdue, period, cancels_at_period_end }: Subscription): number {
  if (status === 'canceled' || status === 'paused') return Infinity;
  const end = Date.parse(period.ends_at);
  if (!overdue) return end;
  const retry = Date.parse(overdue.since) + (retryDays[overdue.retries] ?? 0) * day;
  return cancels_at_period_end ? Math.min(retry, end) : retry;
}

/** When the next renewal, retry, cancellation or invoice falls due on the billing clock. */
export function nextDue(billing: Billing): number {
  return billing.subscriptions
    .all()
    .reduce((soonest, each) => Math.min(soonest, dueAt(each)), nextInvoiceDue(billing));
}

/** Takes one step for each subscription that has something due. */
export function runDue(billing: Billing): void {
  markOverdueInvoices(billing);
  const now = billing.clock.now().getTime();
  for (const subscription of billing.subscriptions.all()) {
    if (dueAt(subscription) > now) continue;
    const { cancels_at_period_end, period, overdue } = subscription;
    billing.atomically(() => {
      if (cancels_at_period_end && Date.parse(period.ends_at) <= now)
        endSubscription(billing, subscription);
      else if (overdue) retry(billing, subscription, overdue);
      else if (subscription.pauses_at_period_end) pause(billing, subscription);
      else renew(billing, subscription);
    });
  }
}

export function billSubscription(
  billing: Billing,
  subscription: Subscription,
  transaction: Transaction,
): void {
  if (subscription.card) billCard(billing, subscription, subscription.card, transaction);
  else issueInvoice(billing, saveTransaction(billing, transaction, 'created'));
}

function pause(billing: Billing, subscription: Subscription): void {
  const paused: Subscription = { ...subscription, status: 'paused', pauses_at_period_end: false };
  saveSubscription(billing, paused, 'updated', 'paused');
}

function renew(billing: Billing, subscription: Subscription): void {
  const lines = renewalLines(billing, subscription);
  // Like Paddle, the sandbox moves the period forward before it collects.
  const renewed = saveSubscription(
    billing,
    {
      ...subscription,
      period: nextPeriod(subscription),
      anchor: { ...subscription.anchor, cycles: subscription.anchor.cycles + 1 },
      deferred: [],
      unbilled: [],
    },
    'updated',
  );
  billSubscription(
    billing,
    renewed,
    subscriptionTransaction(billing, renewed, 'subscription_recurring', lines),
  );
}

function retry(
  billing: Billing,
  subscription: Subscription,
  overdue: NonNullable<Subscription['overdue']>,
): void {
  const { card } = subscription;
  const tried = card && collect(billing, getTransaction(billing, overdue.transaction_id), card);
  if (tried?.status === 'completed') return;
  const retries = overdue.retries + 1;
  if (retries === retryDays.length) endSubscription(billing, subscription);
  else billing.subscriptions.put({ ...subscription, overdue: { ...overdue, retries } });
}
