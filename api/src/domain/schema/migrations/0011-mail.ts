import { sql, type Migration } from 'kysely';

const statements = [
  'alter table outbox add paragraphs jsonb, add batch_size integer not null default 1',
  "create index on outbox (batch_size, seq) where status = 'waiting'",
  `update outbox set batch_size = 5000
    where status = 'waiting' and body ~ 'has (given you a|taken back your) seat'`,
  // A trigger, because during an upgrade the previous version also sends and erases mail.
  `create function drop_paragraphs() returns trigger language plpgsql
    as 'begin new.paragraphs := null; return new; end'`,
  `create trigger body_changed before update of body on outbox
    for each row execute function drop_paragraphs()`,

  `create table notices (
    kind text not null,
    subject_id text not null,
    about timestamptz not null,
    customer_id uuid references customers,
    primary key (kind, subject_id)
  )`,
  'create index on notices (customer_id)',
  "create index on subscriptions (id) where status = 'past-due'",
  'create index on subscriptions (ends_at) where ends_at is not null',
  "create index on links (paid_through) where state = 'stopped'",
  'create index on adjustments (created_at)',
  "insert into properties select 'past-is-unnoted', 'yes' where exists (select from customers)",

  `create table key_requests (
    email text primary key,
    asked_at timestamptz not null default now(),
    times integer not null default 1,
    waiting boolean not null default true
  )`,
];

export const mail: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
