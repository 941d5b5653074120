import { sql, type RawBuilder } from 'kysely';
import type { Locked } from '../schema/tables';

/** The name of the account that a column points to, or null. */
export function nameOf(column: string): RawBuilder<string | null> {
  return sql`(select name from account_names where account_names.customer_id = ${sql.ref(column)})`;
}

export async function setAccountName(tx: Locked, id: string, name: string | null): Promise<void> {
  await tx.deleteFrom('accountNames').where('customerId', '=', id).execute();
  if (name) await tx.insertInto('accountNames').values({ customerId: id, name }).execute();
}

/** An heir that has a name keeps it. */
export async function passOnName(tx: Locked, from: string, heir: string): Promise<void> {
  await sql`insert into account_names select ${heir}, name from account_names
    where customer_id = ${from} on conflict do nothing`.execute(tx);
  await setAccountName(tx, from, null);
}
