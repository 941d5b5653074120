import { sql, type Migration } from 'kysely';

const statements = [
  `create table partners (
    code text primary key,
    name text not null,
    created_at timestamptz not null
  )`,
  'create unique index on partners (lower(code))',

  `create table discount_codes (
    code text primary key,
    percent double precision check (percent > 0 and percent <= 100),
    amount bigint check (amount > 0),
    products text[],
    first_day text,
    last_day text,
    use_limit integer,
    partner text references partners,
    created_at timestamptz not null,
    ended_at timestamptz,
    check ((percent is null) <> (amount is null))
  )`,
  'create unique index on discount_codes (lower(code))',

  `alter table orders add partner text references partners,
    add code text references discount_codes, add code_discount bigint not null default 0,
    add code_use uuid, add reserved_until timestamptz`,
  'create index on orders (partner) where partner is not null',
  'create index on orders (code, code_use) where code is not null',
  "create index on orders (reserved_until) where reserved_until is not null and status = 'pending'",
];

export const codes: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
