import { sql, type Migration } from 'kysely';

const statements = [
  'alter table devices add kept_until timestamptz, add is_online boolean not null default true',
  'create index on devices (kept_until) where not is_online',
  `create table usage_days (
    licence_id uuid not null references licences on delete cascade,
    ends_at timestamptz not null,
    time_zone text not null,
    minutes integer not null,
    answers jsonb not null,
    primary key (licence_id, ends_at)
  )`,
  'create index on usage_days (ends_at)',
];

export const offlineAndHours: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
