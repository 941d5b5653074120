import { sql, type Migration } from 'kysely';

const statements = `
alter table identities add next_email text, add next_email_at timestamptz;

create table address_codes (
  id uuid primary key default gen_random_uuid(),
  sub text not null,
  email text not null,
  hash text not null,
  guesses integer not null default 0,
  created_at timestamptz not null default clock_timestamp(),
  proved_at timestamptz
);
create index on address_codes (sub);
create index on address_codes (email)
`;

export const addresses: Migration = {
  async up(db) {
    for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
  },
};
