import { sql, type Migration } from 'kysely';

const statements = [
  `create table members (
    id uuid primary key default gen_random_uuid(),
    account_id uuid not null references customers,
    person_id uuid not null references customers,
    role text not null,
    state text not null,
    since timestamptz not null,
    was_admin boolean not null default false,
    offered_at timestamptz,
    unique (account_id, person_id),
    check (account_id <> person_id)
  )`,
  'create index on members (person_id)',
  `create table account_names (
    customer_id uuid primary key references customers,
    name text not null
  )`,
  'alter table seat_changes add asked_by text',
  'alter table annual_switches add asked_by text',
];

export const members: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
