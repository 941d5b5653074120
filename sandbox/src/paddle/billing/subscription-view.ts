import type { Billing } from './billing';
import { withCredit } from './customers';
import { toLines } from './items';
import type { Bill, Line, Period, Subscription } from './records';
import { addCycles } from './clock';
import { billView } from './transaction-view';

export function subscriptionView(subscription: Subscription): Record<string, unknown> {
  const {
    items,
    period,
    anchor,
    cancels_at_period_end,
    pauses_at_period_end,
    unbilled,
    tax_rate,
    card,
    deferred,
    overdue,
    ...fields
  } = subscription;
  const ended = fields.status === 'canceled' || fields.status === 'paused';
  const action = cancels_at_period_end ? 'cancel' : pauses_at_period_end && 'pause';
  const next_billed_at = ended || action ? null : period.ends_at;
  return {
    ...fields,
    first_billed_at: fields.started_at,
    next_billed_at,
    paused_at: fields.status === 'paused' ? period.ends_at : null,
    discount: null,
    collection_mode: card ? 'automatic' : 'manual',
    billing_details: fields.billing_details ?? null,
    import_meta: null,
    current_billing_period: ended ? null : period,
    scheduled_change: action ? { action, effective_at: period.ends_at, resume_at: null } : null,
    items: items.map((item) => ({
      ...item,
      status: 'active',
      recurring: true,
      created_at: fields.created_at,
      updated_at: fields.updated_at,
      previously_billed_at: period.starts_at,
      next_billed_at,
      trial_dates: null,
    })),
  };
}

export function nextPeriod({ period, anchor, billing_cycle }: Subscription): Period {
  const ends_at = addCycles(anchor.from, billing_cycle, anchor.cycles + 1);
  return { starts_at: period.ends_at, ends_at };
}

export function renewalLines(billing: Billing, subscription: Subscription): Line[] {
  return [...toLines(billing, subscription.items), ...subscription.deferred];
}

/** What these lines would cost the subscriber today. */
export function billFor(billing: Billing, subscription: Subscription, lines: Line[]): Bill {
  const { customer_id, tax_rate, currency_code } = subscription;
  return withCredit(billing, { customer_id, tax_rate, currency_code, lines, credit: 0 });
}

export function previewView(bill: Bill, billing_period: Period): object {
  return { billing_period, details: billView(bill), adjustments: [] };
}

/** The two parts that `include` can add to a subscription. */
export function forecastView(
  billing: Billing,
  subscription: Subscription,
): Record<string, unknown> {
  const renews = subscriptionView(subscription).next_billed_at !== null;
  const next = billFor(billing, subscription, renewalLines(billing, subscription));
  return {
    next_transaction: renews ? previewView(next, nextPeriod(subscription)) : null,
    recurring_transaction_details: billView({
      ...next,
      lines: toLines(billing, subscription.items),
      credit: 0,
    }),
  };
}
