import { invalidField, Refusal } from '../../refusal';
import type { Billing } from './billing';
import { addCycles } from './clock';
import { isSameCycle, resolveItems, toLines, type RequestedItem } from './items';
import type { BillingDetails, CustomData, Item, Line, Subscription } from './records';
import { refuseCharge } from './refuse-charge';
import { billSubscription } from './renewals';
import { billFor } from './subscription-view';
import { getSubscription, refuseLocked, renewalLock, saveSubscription } from './subscriptions';
import { amountDue, smallestCharge } from './totals';
import { subscriptionTransaction } from './transactions';

export const prorationModes = [
  'prorated_immediately',
  'prorated_next_billing_period',
  'full_immediately',
  'full_next_billing_period',
  'do_not_bill',
] as const;

export interface SubscriptionChanges {
  items?: RequestedItem[];
  next_billed_at?: string;
  proration_billing_mode?: (typeof prorationModes)[number];
  on_payment_failure?: 'prevent_change' | 'apply_change';
  scheduled_change?: null;
  custom_data?: CustomData;
  billing_details?: BillingDetails;
}

export interface ChangePlan {
  changed: Subscription;
  /** What the change costs and gives back, whenever it is billed. */
  lines: Line[];
  billsNow: boolean;
}

/** Checks a change and works out its result. It stores nothing. */
export function planChange(
  billing: Billing,
  before: Subscription,
  changes: SubscriptionChanges,
): ChangePlan {
  const { items, next_billed_at, proration_billing_mode: mode, custom_data } = changes;
  const { billing_details } = changes;
  refuseLocked(billing, before);
  if (
    before.status === 'past_due' &&
    (items || next_billed_at || billing_details || custom_data !== undefined)
  ) {
    const detail = 'A subscription cannot be changed while it is past due.';
    throw new Refusal(400, 'subscription_update_when_past_due', detail);
  }
  if ((items || next_billed_at) && !mode) {
    const detail = 'A change of items or date needs a proration_billing_mode.';
    throw new Refusal(400, 'subscription_items_update_missing_proration_billing_mode', detail);
  }
  if (billing_details && before.card) {
    throw invalidField('billing_details', 'This subscription is collected automatically.');
  }
  const changed: Subscription = {
    ...before,
    ...(billing_details && { billing_details }),
    ...(custom_data !== undefined && { custom_data }),
    ...(changes.scheduled_change === null && {
      cancels_at_period_end: false,
      pauses_at_period_end: false,
    }),
    ...(next_billed_at && movedRenewal(billing, before, next_billed_at, mode)),
    ...(items && withItems(billing, before, items, mode)),
  };
  const touched = changed.items.filter(missingFrom(before.items)).map(({ price }) => price.id);
  changed.unbilled = [
    ...(before.unbilled ?? []).filter((id) => !touched.includes(id)),
    ...(mode === 'do_not_bill' ? touched : []),
  ];
  if (!mode || mode === 'do_not_bill') return { changed, lines: [], billsNow: false };

  const lines = changedLines(billing, before, changed, mode.startsWith('prorated'));
  if (mode.endsWith('next_billing_period')) {
    if (changed.cancels_at_period_end) {
      const detail = 'A subscription that is due to be cancelled has no next billing period.';
      throw new Refusal(400, 'subscription_invalid_billing_mode_for_scheduled_change', detail);
    }
    const deferred = [...changed.deferred, ...lines];
    return { changed: { ...changed, deferred }, lines, billsNow: false };
  }
  const due = amountDue(billFor(billing, changed, lines));
  if (due > 0 && due < smallestCharge) {
    const code = 'subscription_update_transaction_balance_less_than_charge_limit';
    throw new Refusal(400, code, `A charge of less than ${smallestCharge} cents cannot be made.`);
  }
  return { changed, lines, billsNow: lines.length > 0 };
}

export function changeSubscription(
  billing: Billing,
  before: Subscription,
  changes: SubscriptionChanges,
): Subscription {
  const { changed, lines, billsNow } = planChange(billing, before, changes);
  if (billsNow) refuseCharge(billing, before);
  const declined =
    billsNow && changed.card?.declines && amountDue(billFor(billing, changed, lines)) > 0;
  if (declined && changes.on_payment_failure !== 'apply_change') {
    throw new Refusal(400, 'subscription_payment_declined', 'The card was declined.');
  }
  const saved = saveSubscription(billing, changed, 'updated');
  if (billsNow) {
    const transaction = subscriptionTransaction(billing, saved, 'subscription_update', lines);
    const isNewPeriod = saved.period.starts_at !== before.period.starts_at;
    const billing_period = isNewPeriod
      ? saved.period
      : { ...saved.period, starts_at: saved.updated_at };
    billSubscription(billing, saved, { ...transaction, billing_period });
  }
  return getSubscription(billing, saved.id);
}

/** Items of another billing interval take the place of all the others, and begin a period now. */
function withItems(
  billing: Billing,
  subscription: Subscription,
  requested: RequestedItem[],
  mode: SubscriptionChanges['proration_billing_mode'],
): Partial<Subscription> {
  const items = resolveItems(billing, 'subscription', requested, subscription.items);
  const billing_cycle = items[0]?.price.billing_cycle;
  const fits = ({ price }: Item): boolean =>
    price.billing_cycle !== null && price.unit_price.currency_code === subscription.currency_code;
  if (!billing_cycle || !items.every(fits)) {
    throw invalidField('items', "Every item must recur, in the subscription's currency.");
  }
  if (isSameCycle(billing_cycle, subscription.billing_cycle)) return { items };
  if (mode?.endsWith('next_billing_period')) {
    const detail = 'A change of billing interval is billed immediately, or not at all.';
    throw new Refusal(400, 'subscription_new_items_not_valid', detail);
  }
  const from = billing.clock.stamp();
  const period = { starts_at: from, ends_at: addCycles(from, billing_cycle, 1) };
  return { items, billing_cycle, period, anchor: { from, cycles: 1 } };
}

function movedRenewal(
  billing: Billing,
  { period }: Subscription,
  date: string,
  mode: SubscriptionChanges['proration_billing_mode'],
): Pick<Subscription, 'period' | 'anchor'> {
  if (mode !== 'do_not_bill') {
    throw invalidField('next_billed_at', 'The sandbox moves a renewal only with do_not_bill.');
  }
  if (Date.parse(date) - billing.clock.now().getTime() <= renewalLock) {
    const detail = 'The next billing date must be more than 30 minutes away.';
    throw new Refusal(400, 'subscription_next_billed_at_too_soon', detail);
  }
  const ends_at = new Date(date).toISOString();
  return { period: { ...period, ends_at }, anchor: { from: ends_at, cycles: 0 } };
}

function missingFrom(others: Item[]): (item: Item) => boolean {
  return (item) =>
    !others.some(({ price, quantity }) => price.id === item.price.id && quantity === item.quantity);
}

/** Each new or changed item is charged. Prorating also gives back the rest of what it replaces. */
function changedLines(
  billing: Billing,
  before: Subscription,
  { items, billing_cycle }: Subscription,
  prorated: boolean,
): Line[] {
  const added = items.filter(missingFrom(before.items));
  if (!prorated) return toLines(billing, added);

  const uncredited = billing.account.settings.creditsUnbilled ? [] : (before.unbilled ?? []);
  const removed = before.items
    .filter(missingFrom(items))
    .filter(({ price }) => !uncredited.includes(price.id))
    .map((item) => ({ ...item, quantity: -item.quantity }));
  const { starts_at, ends_at } = before.period;
  const now = billing.clock.stamp();
  const minutesToEnd = (from: string): number =>
    Math.ceil((Date.parse(ends_at) - Date.parse(from)) / 60_000);
  const rate = String(Number((minutesToEnd(now) / minutesToEnd(starts_at)).toFixed(5)));
  const rest = { rate, billing_period: { starts_at: now, ends_at } };
  // A new billing cycle starts now, so all of it is charged.
  const charged = isSameCycle(billing_cycle, before.billing_cycle) ? rest : null;
  return [...toLines(billing, added, charged), ...toLines(billing, removed, rest)];
}
