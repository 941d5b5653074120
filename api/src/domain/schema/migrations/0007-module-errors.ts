import { sql, type Migration } from 'kysely';

export const moduleErrors: Migration = {
  async up(db) {
    await sql`alter table module_loads add column network text not null default ''`.execute(db);
    await sql`create index on module_loads (module, version, network)`.execute(db);
    await sql`
      create table module_errors (
        module text not null,
        version text not null,
        fingerprint text not null,
        message text not null,
        stack text not null,
        visitors text[] not null,
        networks text[] not null,
        seen_at timestamptz not null default now(),
        primary key (module, version, fingerprint)
      )`.execute(db);
  },
};
