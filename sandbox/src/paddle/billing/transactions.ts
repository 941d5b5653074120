import { found, invalidField, Refusal } from '../../refusal';
import { vatRate } from '../checkout/vat';
import { newRecord, type Billing } from './billing';
import { resolveItems, toLines, type RequestedItem } from './items';
import type { Line, Subscription, Transaction } from './records';
import { amountDue, applyDiscount, smallestCharge } from './totals';
import { transactionView } from './transaction-view';

type Settable =
  'customer_id' | 'address_id' | 'business_id' | 'discount_id' | 'custom_data' | 'billing_details';

export interface TransactionChanges extends Partial<Pick<Transaction, Settable>> {
  items?: RequestedItem[];
  currency_code?: string;
  checkout?: { url?: string | null } | null;
}

export function getTransaction(billing: Billing, id: string): Transaction {
  return found(billing.transactions.get(id), id);
}

/** Stores a transaction and announces it with each of the named events. */
export function saveTransaction(
  billing: Billing,
  changed: Transaction,
  ...events: string[]
): Transaction {
  const saved = billing.transactions.put({ ...changed, updated_at: billing.clock.stamp() });
  const view = transactionView(billing, saved);
  for (const event of events) billing.emit(`transaction.${event}`, view);
  return saved;
}

function blankTransaction(billing: Billing): Transaction {
  return {
    ...newRecord(billing, 'txn'),
    status: 'draft',
    origin: 'api',
    customer_id: null,
    address_id: null,
    business_id: null,
    subscription_id: null,
    discount_id: null,
    invoice_id: null,
    invoice_number: null,
    custom_data: null,
    billing_period: null,
    billed_at: null,
    payment_page: null,
    currency_code: 'EUR',
    tax_rate: 0,
    credit: 0,
    lines: [],
    payments: [],
  };
}

function applyChanges(
  billing: Billing,
  before: Transaction,
  changes: TransactionChanges,
): Transaction {
  const { items, currency_code, checkout, ...fields } = changes;
  const after = { ...before, ...fields };
  const { customer_id, discount_id } = after;
  if (customer_id) found(billing.customers.get(customer_id), customer_id);
  const discount = discount_id ? found(billing.discounts.get(discount_id), discount_id) : undefined;
  if (fields.discount_id && discount?.status === 'archived') {
    throw new Refusal(400, 'entity_archived', `${discount_id} is archived.`);
  }
  const lines = items
    ? toLines(billing, resolveItems(billing, 'transaction', items, before.lines))
    : before.lines;
  const currency = lines[0]?.price.unit_price.currency_code ?? before.currency_code;
  if ([currency_code, discount?.currency_code].some((other) => other && other !== currency)) {
    throw invalidField('currency_code', 'The sandbox does not convert between currencies.');
  }
  return {
    ...after,
    ...(after.billing_details && addressInvoice(billing, after)),
    currency_code: currency,
    lines: applyDiscount(lines, discount),
    payment_page: checkout?.url ?? before.payment_page,
  };
}

/** An invoice is ready once it has a named customer and a whole address, which gives its VAT. */
function addressInvoice(billing: Billing, invoice: Transaction): Partial<Transaction> {
  const { customer_id, address_id, business_id } = invoice;
  const address = address_id ? found(billing.addresses.get(address_id), address_id) : undefined;
  const business = business_id
    ? found(billing.businesses.get(business_id), business_id)
    : undefined;
  if (!address || !billing.customers.get(customer_id)?.name) return { status: 'draft' };
  if (![address.first_line, address.city, address.region, address.postal_code].every(Boolean)) {
    const detail = 'An invoice needs a first line, a city, a region and a postal code.';
    throw new Refusal(400, 'transaction_address_not_suitable_for_collection_mode', detail);
  }
  const tax_rate = vatRate(address.country_code, business?.tax_identifier ?? '');
  return { status: 'ready', tax_rate };
}

export function createTransaction(billing: Billing, fields: TransactionChanges): Transaction {
  if (!billing.account.settings.paymentLink) {
    const detail = 'The account has no default payment link.';
    throw new Refusal(400, 'transaction_default_checkout_url_not_set', detail);
  }
  const created = applyChanges(billing, blankTransaction(billing), fields);
  const due = amountDue(created);
  if (due > 0 && due < smallestCharge) {
    const detail = `A charge of less than ${smallestCharge} cents cannot be made.`;
    throw new Refusal(400, 'transaction_balance_less_than_charge_limit', detail);
  }
  return saveTransaction(billing, created, 'created');
}

export function updateTransaction(
  billing: Billing,
  transaction: Transaction,
  { status, ...changes }: TransactionChanges & { status?: 'canceled' },
): Transaction {
  const isBilled = transaction.status === 'billed' && transaction.billing_details;
  if (isBilled && status && Object.keys(changes).length === 0) {
    return saveTransaction(billing, { ...transaction, status }, 'updated', 'canceled');
  }
  if (transaction.status !== 'draft' && transaction.status !== 'ready') {
    const detail = `A transaction that is ${transaction.status} cannot be changed.`;
    throw new Refusal(400, 'transaction_immutable', detail);
  }
  if (status && transaction.status === 'draft' && !billing.account.settings.cancelsDrafts) {
    throw new Refusal(400, 'transaction_invalid_status_change', 'A draft cannot be cancelled.');
  }
  const changed = applyChanges(billing, transaction, changes);
  return status
    ? saveTransaction(billing, { ...changed, status }, 'updated', 'canceled')
    : saveTransaction(billing, changed, 'updated');
}

/** A transaction that a subscription makes for its current period. It is not stored yet. */
export function subscriptionTransaction(
  billing: Billing,
  subscription: Subscription,
  origin: Transaction['origin'],
  lines: Line[],
): Transaction {
  const { customer_id, address_id, business_id, currency_code, custom_data, tax_rate } =
    subscription;
  return {
    ...blankTransaction(billing),
    ...{ customer_id, address_id, business_id, currency_code, custom_data, tax_rate },
    status: 'ready',
    origin,
    lines,
    subscription_id: subscription.id,
    billing_period: subscription.period,
    billing_details: subscription.billing_details,
  };
}
