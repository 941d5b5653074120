import type { Billing } from '../billing/billing';
import { isRecurring } from '../billing/items';
import type { Line, Transaction } from '../billing/records';
import { amountDue, billTotals, formatMoney } from '../billing/totals';
import type { CardForm } from './pay';

/** What the frame shows of a transaction, and what it tells the page around it. */
export interface CheckoutState {
  summary: [label: string, amount: string][];
  button: string;
  /** The `data` of Paddle.js's events. */
  data: object;
}

/** Unlike the API, Paddle.js gives amounts as numbers of euros. */
function inEuros(lines: Line[], tax_rate: number, credit = 0): object {
  const { subtotal, discount, tax, total } = billTotals({ lines, tax_rate });
  const cents = { subtotal, discount, tax, total, credit, balance: total - credit };
  return Object.fromEntries(Object.entries(cents).map(([name, amount]) => [name, amount / 100]));
}

function eventData(billing: Billing, transaction: Transaction, form: CardForm): object {
  const { id, status, lines, tax_rate, credit, currency_code, custom_data } = transaction;
  const renewing = (some: Line[]): object | undefined => {
    const next = some
      .filter(isRecurring)
      .map((line) => ({ ...line, discount: 0, proration: null }));
    return next.length > 0 ? inEuros(next, tax_rate) : undefined;
  };
  const card = transaction.payments[0]?.card;
  const { last4, expiry_month, expiry_year } = card ?? {};
  return {
    id: id.replace('txn', 'che'),
    transaction_id: id,
    status,
    currency_code,
    custom_data,
    customer: {
      id: transaction.customer_id,
      email: billing.customers.get(transaction.customer_id)?.email ?? form.email,
      address: billing.addresses.get(transaction.address_id) ?? { country_code: form.country },
      business: billing.businesses.get(transaction.business_id) ?? null,
    },
    items: lines.map((line) => ({
      price_id: line.price.id,
      price_name: line.price.name,
      product: { id: line.product.id, name: line.product.name },
      billing_cycle: line.price.billing_cycle,
      quantity: line.quantity,
      totals: inEuros([line], tax_rate),
      recurring_totals: renewing([line]),
    })),
    totals: inEuros(lines, tax_rate, credit + (transaction.credited ?? 0)),
    recurring_totals: renewing(lines),
    payment: {
      method_details: card
        ? { type: 'card', card: { type: 'visa', last4, expiry_month, expiry_year } }
        : { type: 'none' },
    },
    upsell: null,
  };
}

/** The rows under a bill's lines, ending with what the card is charged. */
export function summaryRows(transaction: Transaction): CheckoutState['summary'] {
  const { subtotal, discount, tax } = billTotals(transaction);
  const rows: [string, number, boolean][] = [
    ['Subtotal', subtotal, true],
    ['Discount', -discount, discount > 0],
    [`VAT (${Math.round(transaction.tax_rate * 1000) / 10}%)`, tax, true],
    ['Credit', -transaction.credit, transaction.credit > 0],
    ['Credit note', -(transaction.credited ?? 0), Boolean(transaction.credited)],
    ['Total', amountDue(transaction), true],
  ];
  return rows
    .filter(([, , shown]) => shown)
    .map(([label, cents]) => [label, formatMoney(cents, transaction.currency_code)]);
}

export function checkoutState(
  billing: Billing,
  transaction: Transaction,
  form: CardForm,
): CheckoutState {
  const savesCard = transaction.origin === 'subscription_payment_method_change';
  return {
    summary: savesCard ? [] : summaryRows(transaction),
    button: savesCard
      ? 'Save card'
      : `Pay ${formatMoney(amountDue(transaction), transaction.currency_code)}`,
    data: eventData(billing, transaction, form),
  };
}
