import { sql, type Migration } from 'kysely';

const statements = [
  // Nothing in it matters after a minute, so no call to Paddle waits for the disk.
  `create unlogged table paddle_calls (
    second bigint not null,
    spender text not null,
    requests integer not null,
    calls integer not null default 0,
    primary key (second, spender)
  )`,
  `create table event_cursors (
    id text primary key,
    after text,
    read_at timestamptz not null default now(),
    lease_owner text,
    leased_until timestamptz
  )`,
  `insert into event_cursors (id, after)
    select id, (select value from properties where name = 'event-cursor')
    from unnest(array['new', 'late']) as id`,
  `delete from properties where name = 'event-cursor'`,
  `create table unclaimed_transactions (
    id text primary key,
    seq bigint generated always as identity,
    reason text,
    attempts integer not null default 0,
    retry_at timestamptz default now(),
    last_error text,
    lease_owner text,
    leased_until timestamptz
  )`,
  // Staff may have made these good by hand, so they are listed and not rebuilt.
  `insert into unclaimed_transactions (id, reason)
    select id, 'An earlier version of the shop found no order for it, and granted nothing.'
    from payments where order_id is null and origin in ('api', 'web')
      and exists (select from payment_lines join paddle_prices on paddle_prices.id = price_id
        where payment_id = payments.id)
      and not exists (select from subscriptions where id = subscription_id and owner_id is not null)
    order by paid_at`,
  'alter table orders add is_rebuilt boolean not null default false',
  'alter table subscriptions add undone_change text',
];

export const paddle: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
