import { sql, type RawBuilder } from 'kysely';

export const fields = [
  ...['address', 'former-address', 'name', 'key', 'replaced-key'],
  ...['order', 'invoice', 'subscription', 'purchase-order', 'quote'],
] as const;

export interface Hit {
  field: (typeof fields)[number];
  /** What matched, as it is stored. */
  text: string;
  customerId: string;
}

export type Source = RawBuilder<Hit>;
type Condition = RawBuilder<unknown>;

const source =
  (field: Hit['field'], text: string, customer: string, from: string) =>
  (condition: Condition): Source =>
    sql`select ${sql.lit(field)} as field, ${sql.raw(text)} as text,
      ${sql.raw(customer)} as customer_id from ${sql.raw(from)} where ${condition}`;

const payer = `coalesce(
  (select customer_id from orders where id = payments.order_id),
  (select owner_id from subscriptions where id = payments.subscription_id)
)`;
const invoiced = payer.replaceAll('payments.', 'invoices.');
const retiredOwner = '(select owner_id from licences where id = licence_id)';

/** Each gives the hits of one field that meet a condition. */
export const from = {
  addresses: source('address', 'email', 'id', 'customers'),
  formerAddresses: source(
    'former-address',
    'former',
    'customer_id',
    'identities, unnest(former_emails) as former',
  ),
  names: source('name', 'holder_name', 'holder_id', 'licences'),
  keys: source('key', 'key', 'owner_id', 'licences'),
  replacedKeys: source('replaced-key', 'lookup_key', retiredOwner, 'retired_keys'),
  orders: source('order', 'id::text', 'customer_id', 'orders'),
  invoices: source('invoice', 'coalesce(invoice_number, id)', payer, 'payments'),
  unpaidInvoices: source('invoice', 'coalesce(invoice_number, id)', invoiced, 'invoices'),
  purchaseOrders: source('purchase-order', 'purchase_order', invoiced, 'invoices'),
  quotations: source('quote', "'Q-' || seq", 'customer_id', 'quotations'),
  subscriptions: source('subscription', 'id', 'owner_id', 'subscriptions'),
};
