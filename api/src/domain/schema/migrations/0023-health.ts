import { sql, type Migration } from 'kysely';

const statements = [
  'create table job_runs (name text primary key, good_at timestamptz not null, patience_seconds integer not null, last_error text)',
  `create table paddle_keys (
    fingerprint text primary key,
    seen_at timestamptz not null default now(),
    checked_at timestamptz,
    is_refused boolean not null default false,
    expires_at timestamptz,
    lacks text[] not null default '{}'
  )`,
  'create table told_alarms (id text primary key)',
  'alter table subscriptions add pauses_at timestamptz',
];

export const health: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
