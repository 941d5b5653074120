import { sql, type Insertable, type RawBuilder } from 'kysely';
import { anyOf, erased, mayMention } from '../../platform/database/sql';
import { insertAll } from '../schema/rows';
import type { Db, Tables } from '../schema/tables';
import { actingPerson } from './acting-person';

export type HistoryEntry = Omit<Insertable<Tables['history']>, 'detail'> & {
  /** Never a key or a token. */
  detail?: Record<string, unknown>;
};

/**
 * Adds to the timelines. Call it in the transaction that makes the change. A customer's entry names
 * whoever is signed in, unless it has an `actorName` of its own.
 */
export function recordHistory(db: Db, entries: readonly HistoryEntry[]): Promise<void> {
  const rows = entries.map(({ detail = {}, ...entry }) => ({
    ...entry,
    ...(entry.actor === 'customer' &&
      entry.actorName === undefined && { actorName: actingPerson() }),
    detail: JSON.stringify(detail),
  }));
  return insertAll(db, 'history', rows);
}

export async function reassignHistory(db: Db, from: string, to: string): Promise<void> {
  await db.updateTable('history').set({ customerId: to }).where('customerId', '=', from).execute();
}

/** What customers do to their own sign-in, and not to their account. */
export const personalKinds = ['address-changed', 'authenticator-off-asked', 'deletion-asked'];

/** An entry about a seat names its holder, so it is theirs as a person too. */
export async function reassignPersonalHistory(db: Db, from: string, to: string): Promise<void> {
  await sql`update history set customer_id = ${to} where customer_id = ${from}
    and (kind = ${anyOf(personalKinds)} or kind like 'seat-%')`.execute(db);
}

/** Narrows a search for addresses to the few entries that an index finds. */
export function entryMayMention(addresses: string[]): RawBuilder<boolean> {
  const text = sql`coalesce(reason, '') || ' ' || coalesce(actor_name, '') || ' ' || detail::text`;
  return mayMention(text, addresses);
}

interface Erased {
  orderIds: string[];
  subscriptionIds: string[];
  licenceIds: string[];
  addresses: string[];
  /** A regular expression for those, in what is kept about others. */
  mention: string;
}

/** Keeps that things happened to a customer, and drops all that was written about them. */
export async function eraseHistory(
  db: Db,
  id: string,
  { orderIds, subscriptionIds, licenceIds, addresses, mention }: Erased,
): Promise<void> {
  // Entries about devices name no customer, so they are found through the licences once used.
  await sql`update history set detail = '{}' where kind like 'device-%' and licence_id in (
    select unnest(${licenceIds}::uuid[])
    union select licence_id from history where customer_id = ${id}
    union select licences.id from licences join history using (order_id) where customer_id = ${id}
  )`.execute(db);
  // A move has its reason on the timelines of both addresses.
  await sql`update history set reason = null where kind like 'order-moved-%' and (order_id, at) in (
    select order_id, at from history where customer_id = ${id} and kind like 'order-moved-%'
  )`.execute(db);
  await sql`update history set reason = null, detail = '{}' where kind <> 'customer-erased' and (
    customer_id = ${id} or (customer_id is null
      and (order_id = ${anyOf(orderIds)} or subscription_id = ${anyOf(subscriptionIds)}))
  )`.execute(db);
  await sql`
    update history set reason = ${erased(sql`reason`, mention)},
      detail = ${erased(sql`detail::text`, mention)}::jsonb, actor_name = ${erased(sql`actor_name`, mention)}
    where ${entryMayMention(addresses)}
      and (reason ~* ${mention} or detail::text ~* ${mention} or actor_name ~* ${mention})
  `.execute(db);
}
