import { sql } from 'kysely';
import type { Db } from '../schema/tables';
import { isPseudonym, type Customer } from './customers';

const hasBought = sql`(
  exists (select from orders where customer_id = customers.id and status <> 'cancelled')
  or exists (select from subscriptions where owner_id = customers.id)
)`;

/**
 * The addresses from which the operator moved an order to this customer, and at which nothing is
 * left. Nobody has signed in with one, so it was the customer's own slip of typing.
 */
export async function mistypedAddresses(db: Db, id: string): Promise<Customer[]> {
  const { rows } = await sql<Customer>`
    select id, email from customers where id <> ${id} and id in (
      select history.customer_id from history join orders on orders.id = order_id
      where kind = 'order-moved-out' and orders.customer_id = ${id}
    ) and not ${hasBought}
      and not exists (select from identities where customer_id = customers.id)
      and not exists (select from licences where owner_id = customers.id or holder_id = customers.id)
      and not exists (select from transfers where to_id = customers.id and status = 'open')
  `.execute(db);
  return rows.filter(({ email }) => !isPseudonym(email));
}

/** The addresses that a customer or its former owners had or mistyped, unless bought with since. */
export async function leftAddresses(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ email: string }>`
    with former as (
      select unnest(former_emails) as email from identities where customer_id = ${id}
      union select detail ->> 'from' from history
      where customer_id = ${id} and kind = 'account-taken-over' and detail ->> 'from' is not null
    )
    table former
    except select email from customers where (id = ${id} or ${hasBought}) and email in (table former)
  `.execute(db);
  return [...rows, ...(await mistypedAddresses(db, id))].map(({ email }) => email);
}
