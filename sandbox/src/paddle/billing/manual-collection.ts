import { randomUUID } from 'node:crypto';
import { Refusal } from '../../refusal';
import { createAdjustment } from './adjustments';
import type { Billing } from './billing';
import { addCycles } from './clock';
import { complete, newInvoice } from './collect';
import { withCredit } from './customers';
import type { Adjustment, Transaction } from './records';
import { getSubscription, saveSubscription, startSubscription } from './subscriptions';
import { amountDue, formatMoney } from './totals';
import { checkoutUrl } from './transaction-view';
import { saveTransaction } from './transactions';

// A transaction with `billing_details` is collected manually: Paddle sends an invoice and waits.

export function isUnpaidInvoice({ billing_details, status }: Transaction): boolean {
  return Boolean(billing_details) && (status === 'billed' || status === 'past_due');
}

/** Gives the transaction as Paddle answers it: its number and subscription follow in an event. */
export function issueInvoice(billing: Billing, ready: Transaction): Transaction {
  if (ready.status !== 'ready' || !ready.billing_details) {
    const detail = 'Only an invoice with a named customer and a whole address can be billed.';
    throw new Refusal(400, 'transaction_invalid_status_change', detail);
  }
  const billed = saveTransaction(
    billing,
    { ...withCredit(billing, ready), status: 'billed', billed_at: billing.clock.stamp() },
    'billed',
  );
  const started = billed.subscription_id ? undefined : startSubscription(billing, billed, null);
  const subscription = started && { subscription_id: started.id, billing_period: started.period };
  const numbered = { ...billed, ...newInvoice(billing), ...subscription };
  mailInvoice(billing, saveTransaction(billing, numbered, 'updated'), 'invoice');
  return billed;
}

function dueAt({ billing_details, status, billed_at }: Transaction): number {
  if (!billing_details || !billed_at || status !== 'billed') return Infinity;
  return Date.parse(addCycles(billed_at, billing_details.payment_terms, 1));
}

export function nextInvoiceDue(billing: Billing): number {
  return billing.transactions.all().reduce((first, each) => Math.min(first, dueAt(each)), Infinity);
}

export function markOverdueInvoices(billing: Billing): void {
  const now = billing.clock.now().getTime();
  for (const late of billing.transactions.all().filter((each) => dueAt(each) <= now)) {
    billing.atomically(() => {
      saveTransaction(billing, { ...late, status: 'past_due' }, 'updated', 'past_due');
      mailInvoice(billing, late, 'overdue invoice');
      const subscription = late.subscription_id && getSubscription(billing, late.subscription_id);
      if (!subscription || subscription.status !== 'active') return;
      saveSubscription(billing, { ...subscription, status: 'past_due' }, 'updated', 'past_due');
    });
  }
}

export function payByTransfer(billing: Billing, invoice: Transaction): Transaction {
  if (invoice.status === 'completed') return invoice;
  if (!isUnpaidInvoice(invoice)) {
    throw new Refusal(409, 'conflict', 'Only an open invoice can be paid by bank transfer.');
  }
  const at = billing.clock.stamp();
  const transfer = { id: randomUUID(), amount: amountDue(invoice), card: null, at };
  return complete(billing, { ...invoice, payments: [transfer, ...invoice.payments] }, null);
}

/** Lowers what is owed. An invoice with nothing left to pay is completed. */
export function creditInvoice(
  billing: Billing,
  invoice: Transaction,
  request: Omit<Parameters<typeof createAdjustment>[2], 'action'>,
): Adjustment {
  if (!isUnpaidInvoice(invoice)) {
    const detail = 'Only an invoice that is billed or past due can be credited.';
    throw new Refusal(400, 'adjustment_transaction_invalid_status_for_credit', detail);
  }
  const credit = createAdjustment(billing, invoice, { ...request, action: 'credit' });
  const credited = credit.lines.reduce((sum, { total }) => sum + total, invoice.credited ?? 0);
  const lowered = saveTransaction(billing, { ...invoice, credited }, 'updated');
  if (amountDue(lowered) <= 0) complete(billing, lowered, null);
  return credit;
}

function mailInvoice(billing: Billing, invoice: Transaction, what: string): void {
  const contacts = billing.businesses.get(invoice.business_id)?.contacts ?? [];
  const readers = [billing.customers.get(invoice.customer_id), ...contacts];
  const { purchase_order_number: order, enable_checkout } = invoice.billing_details ?? {};
  const link = enable_checkout && checkoutUrl(billing, invoice);
  const text = [
    `Please transfer ${formatMoney(amountDue(invoice), invoice.currency_code)}.`,
    order && `Purchase order: ${order}`,
    link && `Or pay by card:\n${link}`,
  ];
  for (const to of new Set(readers.flatMap((reader) => reader?.email ?? []))) {
    const subject = `Paddle: ${what} ${invoice.invoice_number}`;
    billing.sendMail({ to, subject, text: `${text.filter(Boolean).join('\n\n')}\n` });
  }
}
