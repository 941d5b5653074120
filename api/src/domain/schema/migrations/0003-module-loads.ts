import { sql, type Migration } from 'kysely';

export const moduleLoads: Migration = {
  async up(db) {
    await sql`
      create table module_loads (
        module text not null,
        version text not null,
        visitor text not null,
        seen_at timestamptz not null default now(),
        failed_at timestamptz,
        primary key (module, version, visitor)
      )`.execute(db);
    await sql`create index on module_loads (seen_at)`.execute(db);
  },
};
