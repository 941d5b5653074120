import { sql, type Migration } from 'kysely';

const statements = [
  `create table staff (
    id uuid primary key default gen_random_uuid(),
    role text not null,
    sub text unique,
    invited text unique,
    added_at timestamptz not null default now(),
    check ((sub is null) <> (invited is null))
  )`,
  'alter table tokens add role text',

  'alter table history add actor_name text',
  "create index on history (id) where actor = 'operator'",
  "create index on history (id) where kind = 'customer-erased'",
  // An erasure is known by the entry that it has just made, in the same transaction.
  `create function guard_history() returns trigger language plpgsql as $$ begin
    if tg_argv[0] = 'erasure' and exists (
      select from history where kind = 'customer-erased' and xmin = pg_current_xact_id()::xid
    ) then return null; end if;
    raise exception 'Only an erasure changes the history';
  end $$`,
  `create trigger only_erased before update of reason, detail, actor_name on history
    execute function guard_history('erasure')`,
  `create trigger never_changed
    before delete or truncate or update of at, kind, actor, order_id, subscription_id, licence_id
    on history execute function guard_history()`,
];

export const staff: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
