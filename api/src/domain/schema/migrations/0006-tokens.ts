import { sql, type Migration } from 'kysely';

export const tokens: Migration = {
  async up(db) {
    await sql`
      create table tokens (
        name text primary key,
        hash text not null unique,
        modules text[] not null,
        created_at timestamptz not null default now(),
        last_used_at timestamptz,
        revoked_at timestamptz
      )`.execute(db);
  },
};
