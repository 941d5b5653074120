import { randomUUID } from 'node:crypto';
import { storedAddress } from '@aerodeck/shared-domain/readers';
import { sql, type Migration } from 'kysely';

const addressColumns: Record<string, Record<string, string>> = {
  identities: { email: 'customer_id' },
  orders: { email: 'customer_id' },
  subscriptions: { owner_email: 'owner_id' },
  licences: { owner_email: 'owner_id', holder_email: 'holder_id' },
  transfers: { from_email: 'from_id', to_email: 'to_id' },
  history: { email: 'customer_id' },
};

const queues = `
alter table subscriptions rename sync_at to retry_at;
alter table subscriptions rename sync_attempts to attempts;
alter table subscriptions rename sync_error to last_error;
alter table subscriptions add lease_owner uuid;
alter table events add lease_owner uuid, add leased_until timestamptz;
alter table outbox add lease_owner uuid, add leased_until timestamptz
`;

export const customers: Migration = {
  async up(db) {
    const run = (statement: string): Promise<unknown> => sql.raw(statement).execute(db);
    const columns = Object.entries(addressColumns).flatMap(([table, names]) =>
      Object.entries(names).map(([old, name]) => ({ table, old, name })),
    );
    const addresses = `(${columns.map(({ table, old }) => `select ${old} as email from ${table}`).join(' union ')}) as addresses`;
    await run(`lock table ${Object.keys(addressColumns).join()}`);

    // Both spellings of an international domain become one customer.
    for (const { table, old } of [...columns, { table: 'outbox', old: 'recipient' }]) {
      const [rows, column] = [sql.table(table), sql.ref(old)];
      const unicode = sql<{ email: string }>`
        select distinct ${column} as email from ${rows} where ${column} ~ '[^ -~]'`;
      for (const { email } of (await unicode.execute(db)).rows) {
        const stored = storedAddress(email);
        await sql`update ${rows} set ${column} = ${stored} where ${column} = ${email}`.execute(db);
      }
    }
    const moved = sql<{ sub: string; former: string[] }>`
      select sub, former_emails as former from identities where former_emails::text ~ '[^ -~]'`;
    for (const { sub, former } of (await moved.execute(db)).rows) {
      const stored = former.map(storedAddress);
      await sql`update identities set former_emails = ${stored} where sub = ${sub}`.execute(db);
    }

    // An id that follows from the address lets each table be rewritten in one pass. The salt is not
    // kept, so the id of an erased customer gives nothing away.
    const salt = randomUUID();
    const idOf = (column: string): string => `md5('${salt}' || ${column})::uuid`;
    await run(
      `create table customers as select ${idOf('email')} as id, email from ${addresses} where email is not null`,
    );
    await run(`alter table customers add primary key (id), add unique (email), alter email set not null,
      alter id set default gen_random_uuid()`);
    for (const [table, names] of Object.entries(addressColumns)) {
      const changes = Object.keys(names).map((old) => `alter ${old} type uuid using ${idOf(old)}`);
      await run(`alter table ${table} ${changes.join()}`);
    }
    for (const { table, old, name } of columns) {
      await run(`alter table ${table} rename ${old} to ${name}`);
      if (table !== 'history')
        await run(`alter table ${table} add foreign key (${name}) references customers`);
    }
    for (const statement of queues.split(';')) await run(statement);
    await run(`analyze customers, ${Object.keys(addressColumns).join()}`);
  },
};
