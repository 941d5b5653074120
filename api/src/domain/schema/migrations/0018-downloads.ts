import { randomBytes } from 'node:crypto';
import { sql, type Migration } from 'kysely';

const table = `create table versions (
  id uuid primary key,
  seq bigint generated always as identity,
  state text not null,
  name text not null,
  products text[] not null,
  released_at timestamptz not null,
  notes text not null,
  file_name text not null,
  size bigint not null,
  sha256 text,
  handle text,
  receipts jsonb not null default '{}',
  touched_at timestamptz not null default now()
)`;

export const downloads: Migration = {
  async up(db) {
    await sql.raw(table).execute(db);
    // Not a setting: the links in old mail must outlive a change of the signing keys.
    const secret = randomBytes(32).toString('base64url');
    await sql`insert into properties values ('link-secret', ${secret})`.execute(db);
  },
};
