import { randomUUID } from 'node:crypto';
import type { Billing } from './billing';
import { settleCredit, withCredit } from './customers';
import type { Card, Subscription, Transaction } from './records';
import { getSubscription, saveSubscription, startSubscription } from './subscriptions';
import { amountDue, billTotals, formatMoney } from './totals';
import { checkoutUrl } from './transaction-view';
import { saveTransaction } from './transactions';

/**
 * Charges a card. If that works the transaction is completed, and its subscription starts or
 * recovers, keeping `savedCard` for its renewals.
 */
export function collect(
  billing: Billing,
  open: Transaction,
  card: Card,
  savedCard = card,
): Transaction {
  const at = billing.clock.stamp();
  const bill = open.billing_details ? open : withCredit(billing, open);
  const amount = amountDue(bill);
  const usesCard = amount > 0 || open.origin === 'subscription_payment_method_change';
  const payments = usesCard
    ? [{ id: randomUUID(), amount, card, at }, ...open.payments]
    : open.payments;
  if (usesCard && card.declines) {
    return saveTransaction(billing, { ...open, payments }, 'payment_failed');
  }
  const billed_at = open.billed_at ?? at;
  return complete(
    billing,
    { ...bill, payments, billed_at },
    bill.billing_details ? null : savedCard,
  );
}

/** Completes a transaction that has nothing left to pay. */
export function complete(billing: Billing, bill: Transaction, savedCard: Card | null): Transaction {
  settleCredit(billing, bill);
  const paid = saveTransaction(billing, { ...bill, status: 'paid' }, 'paid');
  const discount = billing.discounts.get(paid.discount_id);
  if (discount) billing.discounts.put({ ...discount, times_used: discount.times_used + 1 });
  const subscription = paid.subscription_id
    ? keepSubscription(billing, getSubscription(billing, paid.subscription_id), savedCard)
    : startSubscription(billing, paid, savedCard);
  return saveTransaction(
    billing,
    {
      ...paid,
      ...(billTotals(paid).total > 0 && !paid.invoice_id && newInvoice(billing)),
      status: 'completed',
      subscription_id: subscription?.id ?? null,
      billing_period: paid.billing_period ?? subscription?.period ?? null,
    },
    'updated',
    'completed',
  );
}

export function newInvoice(billing: Billing): Pick<Transaction, 'invoice_id' | 'invoice_number'> {
  const issued = billing.transactions.all().filter(({ invoice_id }) => invoice_id).length;
  return { invoice_id: billing.clock.id('inv'), invoice_number: `100-${10_001 + issued}` };
}

function keepSubscription(
  billing: Billing,
  subscription: Subscription,
  card: Card | null,
): Subscription {
  const isOverdue = ({ subscription_id, status }: Transaction): boolean =>
    subscription_id === subscription.id && status === 'past_due';
  if (subscription.status !== 'past_due' || billing.transactions.all().some(isOverdue)) {
    return billing.subscriptions.put({ ...subscription, card });
  }
  const recovered: Subscription = { ...subscription, card, status: 'active', overdue: null };
  return saveSubscription(billing, recovered, 'updated', 'activated');
}

/** Bills a subscription's saved card. A decline puts the subscription past due. */
export function billCard(
  billing: Billing,
  subscription: Subscription,
  card: Card,
  transaction: Transaction,
): void {
  const since = billing.clock.stamp();
  const billed: Transaction = { ...transaction, status: 'billed', billed_at: since };
  const tried = collect(billing, saveTransaction(billing, billed, 'created', 'billed'), card);
  if (tried.status === 'completed') return;

  saveTransaction(billing, { ...tried, status: 'past_due' }, 'updated', 'past_due');
  const overdue = { transaction_id: tried.id, since, retries: 0 };
  saveSubscription(
    billing,
    { ...subscription, status: 'past_due', overdue },
    'updated',
    'past_due',
  );
  const customer = billing.customers.get(tried.customer_id);
  const link = checkoutUrl(billing, tried);
  if (!customer || !link) return;
  const amount = formatMoney(amountDue(tried), tried.currency_code);
  billing.sendMail({
    to: customer.email,
    subject: 'Paddle: your payment failed',
    text: `We could not take ${amount} from your card ending ${card.last4}.\n\nUpdate your card to keep your subscription:\n${link}\n`,
  });
}
