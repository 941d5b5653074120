import { readKnownAddress, storedAddress } from '@aerodeck/shared-domain/readers';
import { sql, type RawBuilder } from 'kysely';
import { idAt } from '../../domain/customers/customers';
import { resolveKeys } from '../../domain/licences/resolve-keys';
import type { Db } from '../../domain/schema/tables';
import { ProblemError } from '../../platform/http/problem';
import { idSchema } from '../../platform/http/schemas';
import type { Findings } from './schemas';

export interface Subject {
  kind: Findings['foundBy'];
  /** The address, or the id of the order, subscription or licence. */
  id: string;
}

/** An address that has only been sent mail has no customer's id. */
type Known = { id: string | null; email: string };

/** Works out what the operator has named: whatever a customer might quote to support. */
export async function identify(db: Db, reference: string): Promise<Subject> {
  const [key] = await resolveKeys(db, [reference]);
  const id = idSchema.safeParse(reference).data ?? null;
  const { rows } = await sql<Subject>`
    select kind, id from (
      select 1 as rank, 'key' as kind, id::text from licences where lookup_key = ${key} or id = ${id}
      union all select 2, 'replaced-key', licence_id::text from retired_keys where lookup_key = ${key}
      union all select 3, 'order', id::text from orders where id = ${id} or transaction_id = ${reference}
      union all select 4, 'subscription', id from subscriptions where id = ${reference}
      union all select 5, case when order_id is null then 'subscription' else 'order' end,
        coalesce(order_id::text, subscription_id)
      from payments where ${reference} in (id, invoice_number)
    ) as named
    where id is not null order by rank limit 1
  `.execute(db);
  if (rows[0]) return rows[0];
  if (!reference.includes('@')) throw nothingFound(reference);
  return { kind: 'email', id: (await knownAddress(db, reference))?.email ?? reference };
}

/** A stored address may hold what looks like a slip of typing, so it is tried as typed first. */
export async function knownAddress(db: Db, typed: string): Promise<Known | undefined> {
  const { rows } = await sql<Known>`
    select id, email from unnest(${[storedAddress(typed), readKnownAddress(typed)]}::text[])
      with ordinality as typed (email, rank) left join customers using (email)
    where id is not null or exists (select from outbox where recipient = email) order by rank
  `.execute(db);
  return rows[0];
}

export function nothingFound(reference: string): ProblemError {
  return new ProblemError(404, 'not-found', `Nothing was found for ${reference}.`);
}

interface Related {
  /** A condition on the table. The other two are queries for ids. */
  licences: RawBuilder<boolean>;
  orders: RawBuilder<string>;
  subscriptions: RawBuilder<string>;
}

export function relatedTo({ kind, id }: Subject): Related {
  switch (kind) {
    case 'email':
      return {
        licences: sql`(licences.owner_id = ${idAt(id)} or licences.holder_id = ${idAt(id)})`,
        orders: sql`select id from orders where customer_id = ${idAt(id)}`,
        subscriptions: sql`select id from subscriptions where owner_id = ${idAt(id)}`,
      };
    case 'order':
      return {
        licences: sql`licences.id in (
          select id from licences where order_id = ${id}
          union select licence_id from order_keys where order_id = ${id}
        )`,
        orders: sql`select ${id}::uuid`,
        subscriptions: sql`select id from subscriptions where order_id = ${id}`,
      };
    case 'subscription':
      return {
        licences: sql`licences.id in (select licence_id from links where subscription_id = ${id})`,
        orders: sql`select order_id from subscriptions where id = ${id}`,
        subscriptions: sql`select ${id}::text`,
      };
    case 'key':
    case 'replaced-key':
      return {
        licences: sql`licences.id = ${id}`,
        orders: sql`select order_id from licences where id = ${id}
          union select order_id from order_keys where licence_id = ${id}`,
        subscriptions: sql`select subscription_id from links where licence_id = ${id}`,
      };
  }
}
