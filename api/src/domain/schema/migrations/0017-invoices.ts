import { sql, type Migration } from 'kysely';

const statements = [
  `create table quotations (
    id uuid primary key,
    seq bigint generated always as identity (start with 1001),
    customer_id uuid not null references customers,
    is_listed boolean not null,
    addressee jsonb not null,
    parts jsonb not null,
    idempotency_key text unique,
    created_at timestamptz not null,
    expires_at timestamptz not null
  )`,
  'create index on quotations (customer_id, seq)',
  'create unique index on quotations (seq)',

  `alter table orders add invoice_to jsonb, add quotation_part integer,
    add quotation_id uuid references quotations on delete set null`,
  `create unique index on orders (quotation_id, quotation_part)
    where quotation_id is not null and status <> 'cancelled'`,

  `create table invoices (
    id text primary key,
    origin text not null,
    order_id uuid references orders,
    subscription_id text,
    status text not null,
    invoice_number text,
    purchase_order text,
    currency text not null,
    net bigint not null,
    total bigint not null,
    billed_at timestamptz not null,
    due_at timestamptz not null,
    period_starts_at timestamptz,
    period_ends_at timestamptz,
    revised_at timestamptz,
    released_at timestamptz,
    updated_at timestamptz not null
  )`,
  'create index on invoices (order_id)',
  "create index on invoices (due_at) where status in ('open', 'overdue')",
  'create index on invoices (subscription_id)',
  'create index on invoices (lower(invoice_number))',
  'create index on invoices (lower(purchase_order))',
  `create table invoice_lines (
    id text primary key,
    invoice_id text not null references invoices,
    price_id text not null,
    quantity integer not null,
    total bigint not null,
    net bigint not null
  )`,
  'create index on invoice_lines (invoice_id)',
  'alter table subscriptions add by_invoice boolean not null default false, add purchase_order text',

  // Keys that are released early name their invoice and its lines before those are a payment's.
  'alter table grants drop constraint grants_line_id_fkey',
  'alter table links drop constraint links_line_id_fkey',
  'alter table seat_changes drop constraint seat_changes_payment_id_fkey',
];

export const invoices: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
