import { sql, type Migration } from 'kysely';

// What each table and column means is in ../tables.ts.
const statements = `
create table properties (name text primary key, value text not null);

create table identities (
  sub text primary key,
  email text not null,
  former_emails text[] not null default '{}',
  token_issued_at timestamptz not null
);
create index on identities (email);

create table paddle_prices (
  id text primary key,
  catalogue_id text not null,
  amount integer not null,
  frequency text not null,
  unique (catalogue_id, amount, frequency)
);

create table paddle_discounts (id text primary key, fingerprint text not null unique);

create table orders (
  id uuid primary key,
  seq bigint generated always as identity,
  token text not null,
  email text not null,
  status text not null,
  lines jsonb not null,
  items jsonb not null,
  total bigint not null,
  transaction_id text unique,
  idempotency_key text unique,
  request_hash text not null,
  hold_reason text,
  created_at timestamptz not null,
  checked_at timestamptz not null default now()
);
create index on orders (email, seq);
create index on orders (status, created_at) where status in ('pending', 'held');

create table events (
  id text primary key,
  type text not null,
  subject_id text,
  occurred_at timestamptz not null,
  body text not null,
  received_at timestamptz not null default now(),
  applied_at timestamptz,
  attempts integer not null default 0,
  retry_at timestamptz not null default now(),
  last_error text
);
create index on events (occurred_at) where applied_at is null;
create index on events (subject_id);

create table subscriptions (
  id text primary key,
  owner_email text,
  order_id uuid references orders,
  status text not null,
  interval text not null,
  started_at timestamptz not null,
  period_starts_at timestamptz,
  period_ends_at timestamptz,
  ends_at timestamptz,
  updated_at timestamptz not null,
  occurred_at timestamptz not null,
  leased_until timestamptz,
  sync_at timestamptz,
  sync_requests integer not null default 0,
  sync_attempts integer not null default 0,
  sync_error text
);
create index on subscriptions (owner_email);
create index on subscriptions (order_id);
create index on subscriptions (sync_at) where sync_at is not null;

create table payments (
  id text primary key,
  origin text not null,
  order_id uuid references orders,
  subscription_id text,
  invoice_number text,
  currency text not null,
  net bigint not null,
  total bigint not null,
  paid_at timestamptz not null,
  period_starts_at timestamptz,
  period_ends_at timestamptz,
  applied boolean not null default false,
  disputed boolean not null default false,
  problem text
);
create index on payments (order_id);
create index on payments (subscription_id);
create index on payments (paid_at) where problem is not null;

create table payment_lines (
  id text primary key,
  payment_id text not null references payments,
  price_id text not null,
  quantity integer not null,
  total bigint not null,
  refunded boolean not null default false
);
create index on payment_lines (payment_id);

create table adjustments (
  id text primary key,
  payment_id text not null,
  action text not null,
  status text not null,
  whole boolean not null,
  items jsonb not null,
  total bigint not null,
  reason text not null,
  created_at timestamptz not null,
  matched boolean not null default false
);
create index on adjustments (payment_id);

create table licences (
  id uuid primary key,
  seq bigint generated always as identity,
  key text not null,
  lookup_key text not null unique,
  product text not null,
  title text not null,
  kind text not null,
  owner_email text not null,
  holder_email text,
  source text not null,
  order_id uuid references orders,
  purchased_at timestamptz not null,
  restriction text,
  standing text not null default 'good',
  paid_until timestamptz not null,
  add_ons text[] not null default '{}'
);
create index on licences (owner_email, seq);
create index on licences (holder_email, seq) where holder_email is not null;
create index on licences (order_id) where order_id is not null;

create table grants (
  id bigint generated always as identity primary key,
  licence_id uuid not null references licences on delete cascade,
  kind text not null,
  line_id text references payment_lines,
  add_on text,
  ends_at timestamptz,
  check ((kind = 'add-on') = (add_on is not null)),
  check ((kind = 'period') = (ends_at is not null))
);
create index on grants (licence_id);
create index on grants (line_id) where line_id is not null;

create table order_keys (
  order_id uuid not null references orders on delete cascade,
  licence_id uuid not null references licences on delete cascade,
  lookup_key text not null,
  primary key (order_id, licence_id)
);
create index on order_keys (licence_id);

create table links (
  subscription_id text not null references subscriptions,
  licence_id uuid not null references licences on delete cascade,
  state text not null default 'renewing',
  price_id text not null,
  former_price_ids text[] not null default '{}',
  unit_amount integer not null,
  line_id text references payment_lines,
  first_period_starts_at timestamptz not null,
  paid_through timestamptz not null,
  lead_ms bigint not null default 0,
  left_at timestamptz,
  primary key (subscription_id, licence_id)
);
create index on links (licence_id);
create unique index links_one_per_licence on links (licence_id) where state <> 'ended';
create index on links (line_id) where line_id is not null;

create table seat_changes (
  id uuid primary key,
  subscription_id text not null references subscriptions,
  status text not null,
  product text not null,
  price_id text not null,
  unit_amount integer not null,
  seats integer not null,
  new_seats integer not null,
  period_starts_at timestamptz not null,
  period_ends_at timestamptz not null,
  payment_id text unique references payments,
  created_at timestamptz not null default now()
);
create index on seat_changes (subscription_id);

create table outbox (
  id uuid primary key,
  seq bigint generated always as identity,
  recipient text not null,
  subject text not null,
  body text not null,
  status text not null default 'waiting',
  created_at timestamptz not null default now(),
  sent_at timestamptz,
  attempts integer not null default 0,
  retry_at timestamptz not null default now(),
  last_error text
);
create index on outbox (seq) where status <> 'sent';
create index on outbox (recipient);

create table history (
  id bigint generated always as identity primary key,
  at timestamptz not null,
  kind text not null,
  actor text not null,
  email text,
  order_id uuid,
  subscription_id text,
  licence_id uuid,
  reason text,
  detail jsonb not null default '{}'
);
create index on history (email) where email is not null;
create index on history (order_id) where order_id is not null;
create index on history (subscription_id) where subscription_id is not null;
create index on history (licence_id) where licence_id is not null
`;

export const shop: Migration = {
  async up(db) {
    for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
  },
};
