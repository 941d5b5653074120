import { sql, type Migration } from 'kysely';

// What each table and column means is in ../tables.ts.
const statements = `
alter table licences add column holder_name text, add column class_name text;
create index on licences (seq);

create table sold_products (key text primary key, entry jsonb not null);

create table retired_keys (
  lookup_key text primary key,
  licence_id uuid references licences on delete set null,
  cause text not null,
  retired_at timestamptz not null
);
create index on retired_keys (licence_id);

create table devices (
  id uuid primary key,
  licence_id uuid not null references licences on delete cascade,
  device_id text not null,
  name text not null,
  activated_at timestamptz not null,
  last_seen_at timestamptz not null,
  offline_until timestamptz not null,
  unique (licence_id, device_id)
);

create table transfers (
  id uuid primary key,
  licence_id uuid not null references licences on delete cascade,
  from_email text not null,
  to_email text not null,
  status text not null,
  expires_at timestamptz not null
);
create index on transfers (licence_id);
create unique index transfers_one_open_per_licence on transfers (licence_id) where status = 'open';
create index on transfers (from_email);
create index on transfers (to_email)
`;

export const licensing: Migration = {
  async up(db) {
    for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
  },
};
