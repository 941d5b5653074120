import { sql, type Migration } from 'kysely';

const statements = `
create table annual_switches (
  id uuid primary key,
  subscription_id text not null references subscriptions,
  status text not null,
  items jsonb not null,
  groups jsonb not null,
  payment_id text unique references payments,
  created_at timestamptz not null default now()
);
create index on annual_switches (subscription_id);

alter table seat_changes add paid_for jsonb;
alter table subscriptions add stopped_for_hold boolean not null default false;
update subscriptions set retry_at = now(), sync_requests = sync_requests + 1
  where status <> 'cancelled' and order_id in (select id from orders where status = 'held')
`;

export const billing: Migration = {
  async up(db) {
    for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
  },
};
