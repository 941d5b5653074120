import { displayAddress } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { customerAt, type Customer } from '../../domain/customers/customers';
import { mistypedAddresses } from '../../domain/customers/left-addresses';
import type { Db } from '../../domain/schema/tables';
import { anyOf, mayMention } from '../../platform/database/sql';
import { knownAddress, nothingFound } from './identify';

/** Where a customer is in the database. Export and erasure both start here, so they agree. */
export interface Traces {
  formerEmails: string[];
  mistyped: Customer[];
  orderIds: string[];
  subscriptionIds: string[];
  paymentIds: string[];
  ownedIds: string[];
  heldIds: string[];
  eventIds: string[];
  /** Present, former and mistyped, in each spelling. */
  addresses: string[];
  /** A regular expression for them in free text. */
  mention: string;
}

/** The customer at an address. One that has only been sent mail becomes a customer here. */
export async function knownCustomerAt(db: Db, typed: string): Promise<Customer> {
  const { id, email } = (await knownAddress(db, typed)) ?? {};
  if (!email) throw nothingFound(typed);
  return id ? { id, email } : customerAt(db, email);
}

export async function traceCustomer(db: Db, { id, email }: Customer): Promise<Traces> {
  const { rows } = await sql<Omit<Traces, 'mistyped' | 'eventIds' | 'addresses' | 'mention'>>`
    with own_orders as (select id, transaction_id from orders where customer_id = ${id}),
      own_subscriptions as (select id from subscriptions where owner_id = ${id})
    select
      array(
        select unnest(former_emails) from identities where customer_id = ${id}
        except select email from customers join identities on customer_id = id
      ) as former_emails,
      array(select id::text from own_orders) as order_ids,
      array(table own_subscriptions) as subscription_ids,
      array(
        select id from payments where order_id in (select id from own_orders)
        union select id from payments where subscription_id in (table own_subscriptions)
        union select id from invoices where subscription_id in (table own_subscriptions)
        union select transaction_id from own_orders where transaction_id is not null
      ) as payment_ids,
      array(select id::text from licences where owner_id = ${id}) as owned_ids,
      array(select id::text from licences where holder_id = ${id} and owner_id <> ${id}) as held_ids
  `.execute(db);
  const [traces] = rows as [(typeof rows)[0]];

  const mistyped = await mistypedAddresses(db, id);
  const stored = [email, ...traces.formerEmails, ...mistyped.map((one) => one.email)];
  const addresses = [...new Set([...stored, ...stored.map(displayAddress)])];
  const mention = mentionOf(addresses);
  const { paymentIds, subscriptionIds } = traces;
  const events = await sql<{ id: string }>`
    select id from events where subject_id = any(
      ${[...paymentIds, ...subscriptionIds]}::text[]
        || array(select id from adjustments where payment_id = ${anyOf(paymentIds)})
    )
    union select id from events where ${mayMention(sql`body`, addresses)} and body ~* ${mention}
  `.execute(db);
  return { ...traces, mistyped, addresses, mention, eventIds: events.rows.map(({ id }) => id) };
}

/** Whole addresses only: `ann@example.com` is not in `joann@example.com.au`. */
function mentionOf(addresses: string[]): string {
  const literals = addresses.map((address) => address.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return String.raw`(?<![\w.+-])(?:${literals.join('|')})(?![\w-]|\.\w)`;
}
