import { sql, type Kysely, type RawBuilder } from 'kysely';

/** For `where(column, '=', anyOf(values))`: one parameter, however many values, even none. */
export function anyOf(values: readonly string[]): RawBuilder<string> {
  return sql<string>`any(${values})`;
}

/** By the database's clock, which all replicas share. Negative seconds give the past. */
export function secondsFromNow(seconds: number): RawBuilder<Date> {
  return sql<Date>`now() + make_interval(secs => ${seconds})`;
}

export async function hasTable<Tables>(db: Kysely<Tables>, name: string): Promise<boolean> {
  const { rows } = await sql`select 1 where to_regclass(${name}) is not null`.execute(db);
  return rows.length > 0;
}

export function erased(text: RawBuilder<unknown>, pattern: string): RawBuilder<string> {
  return sql`regexp_replace(${text}, ${pattern}, '[erased]', 'gi')`;
}

/**
 * Holds for each text that has one of the addresses in it, and for few others. It is in the form
 * that the indexes on `address_cores` answer.
 */
export function mayMention(text: RawBuilder<unknown>, addresses: string[]): RawBuilder<boolean> {
  return sql`strpos(${text}, '@') > 0 and address_cores(${text}) && address_cores(${addresses.join(' ')})`;
}
