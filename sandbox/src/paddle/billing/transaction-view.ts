import { adjustmentTotals, isInForce } from './adjustment-view';
import type { Billing } from './billing';
import type { Bill, Line, Payment, Transaction } from './records';
import { amountDue, billTotals, lineTotals, sum, type Totals } from './totals';

function asStrings(totals: Totals, divisor = 1): Record<string, string> {
  return Object.fromEntries(
    Object.entries(totals).map(([name, cents]) => [name, String(Math.round(cents / divisor))]),
  );
}

function lineView(line: Line, taxRate: number): object {
  const totals = lineTotals(line, taxRate);
  return {
    price_id: line.price.id,
    quantity: line.quantity,
    proration: line.proration,
    tax_rate: String(taxRate),
    unit_totals: asStrings(totals, line.quantity),
    totals: asStrings(totals),
    product: line.product,
  };
}

/** The `details` of a bill that nobody has paid. */
export function billView(
  bill: Bill,
): { totals: object; line_items: object[] } & Record<string, object> {
  const totals = billTotals(bill);
  const due = String(amountDue(bill));
  return {
    tax_rates_used: [{ tax_rate: String(bill.tax_rate), totals: asStrings(totals) }],
    totals: {
      ...asStrings(totals),
      credit: String(bill.credit + (bill.credited ?? 0)),
      credit_to_balance: String(Math.max(0, -totals.total)),
      balance: due,
      grand_total: due,
      grand_total_tax: String(Math.round(totals.tax * (amountDue(bill) / (totals.total || 1)))),
      fee: null,
      earnings: null,
      currency_code: bill.currency_code,
    },
    line_items: bill.lines.map((line) => lineView(line, bill.tax_rate)),
  };
}

export function isPaid({ status }: Transaction): boolean {
  return status === 'paid' || status === 'completed';
}

function detailsView(billing: Billing, transaction: Transaction): object {
  const unpaid = billView(transaction);
  const { tax, total } = billTotals(transaction);
  const taken = billing.adjustments
    .all()
    .filter((adjustment) => adjustment.transaction_id === transaction.id && isInForce(adjustment))
    .map(adjustmentTotals);
  const takenTotal = sum(taken.map((totals) => totals.total));
  const taxLeft = tax - sum(taken.map((totals) => totals.tax));
  const netLeft = total - takenTotal - taxLeft;
  const completed = transaction.status === 'completed';
  return {
    ...unpaid,
    totals: {
      ...unpaid.totals,
      ...(isPaid(transaction) && { balance: '0' }),
      ...(completed && { fee: '0', earnings: String(total - tax) }),
    },
    adjusted_totals: {
      subtotal: String(netLeft),
      tax: String(taxLeft),
      total: String(total - takenTotal),
      grand_total: String(Math.max(0, amountDue({ ...transaction, credited: 0 }) - takenTotal)),
      fee: completed ? '0' : null,
      earnings: completed ? String(netLeft) : null,
      currency_code: transaction.currency_code,
    },
    payout_totals: null,
    adjusted_payout_totals: null,
    line_items: transaction.lines.map(({ id }, index) => ({ id, ...unpaid.line_items[index] })),
  };
}

function paymentView({ id, amount, card, at }: Payment): object {
  const { id: payment_method_id = null, stored_id = id, declines, ...details } = card ?? {};
  const method = card
    ? { type: 'card', card: { type: 'visa', ...details } }
    : { type: 'wire_transfer', card: null };
  return {
    payment_attempt_id: id,
    payment_method_id,
    stored_payment_method_id: stored_id,
    amount: String(amount),
    status: declines ? 'error' : 'captured',
    error_code: declines ? 'declined' : null,
    method_details: { ...method, underlying_details: null },
    created_at: at,
    captured_at: declines ? null : at,
  };
}

export function checkoutUrl(billing: Billing, transaction: Transaction): string | null {
  const page = transaction.payment_page ?? billing.paymentPage;
  if (!page) return null;
  const url = new URL(page);
  url.searchParams.set('_ptxn', transaction.id);
  return url.href;
}

export function transactionView(billing: Billing, transaction: Transaction): object {
  const { lines, tax_rate, credit, credited, revision, payment_page, payments, ...fields } =
    transaction;
  // What a change gives back shows only in the details, unless the change does nothing else.
  const bought = lines.filter(({ quantity }) => quantity > 0);
  return {
    ...fields,
    collection_mode: fields.billing_details ? 'manual' : 'automatic',
    billing_details: fields.billing_details ?? null,
    revised_at: fields.revised_at ?? null,
    items: (bought.length > 0 ? bought : lines).map(({ price, quantity, proration }) => ({
      price,
      quantity: Math.abs(quantity),
      proration,
    })),
    details: detailsView(billing, transaction),
    payments: payments.map(paymentView),
    checkout: { url: checkoutUrl(billing, transaction) },
  };
}
