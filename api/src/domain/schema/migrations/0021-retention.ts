import { sql, type Migration } from 'kysely';

const historyText = `coalesce(reason, '') || ' ' || coalesce(actor_name, '') || ' ' || detail::text`;

const statements = [
  // The core of each address in a text: `ann@example` for `Ann@example.com`.
  String.raw`create function address_cores(text) returns text[] language sql immutable strict
    as $$ select array(select lower(core[1]) from regexp_matches($1, '[\w.+-]*@[\w-]*', 'g') as core) $$`,
  `create index on events using gin (address_cores(body)) with (fastupdate = off)
    where strpos(body, '@') > 0`,
  `create index on history using gin (address_cores(${historyText})) with (fastupdate = off)
    where strpos(${historyText}, '@') > 0`,

  'alter table events add is_trimmed boolean not null default false',
  'create index on events (occurred_at) where applied_at is not null and not is_trimmed',
  "create index on outbox (sent_at) where status = 'sent'",
];

export const retention: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
