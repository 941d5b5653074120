import { sql } from 'kysely';
import type { Db } from '../../domain/schema/tables';
import { anyOf } from '../../platform/database/sql';
import { nothingFound } from './identify';

/** Where a customer is in the database. Export and erasure both start here, so they agree. */
export interface Traces {
  formerEmails: string[];
  orderIds: string[];
  subscriptionIds: string[];
  paymentIds: string[];
  ownedIds: string[];
  heldIds: string[];
  eventIds: string[];
  /** A regular expression for the customer's addresses in free text. */
  mention: string;
}

export async function traceCustomer(db: Db, email: string): Promise<Traces> {
  const { rows } = await sql<Omit<Traces, 'eventIds' | 'mention'>>`
    with own_orders as (select id from orders where email = ${email}),
      own_subscriptions as (select id from subscriptions where owner_email = ${email})
    select
      array(
        select unnest(former_emails) from identities where email = ${email}
        except select email from identities
      ) as former_emails,
      array(select id::text from own_orders) as order_ids,
      array(table own_subscriptions) as subscription_ids,
      array(
        select id from payments where order_id in (table own_orders)
        union select id from payments where subscription_id in (table own_subscriptions)
        union select transaction_id from orders where email = ${email} and transaction_id is not null
      ) as payment_ids,
      array(select id::text from licences where owner_email = ${email}) as owned_ids,
      array(
        select id::text from licences where holder_email = ${email} and owner_email <> ${email}
      ) as held_ids
    where exists (
      select 1 from own_orders
      union all select 1 from own_subscriptions
      union all select 1 from identities where email = ${email}
      union all select 1 from licences where owner_email = ${email} or holder_email = ${email}
      union all select 1 from transfers where from_email = ${email} or to_email = ${email}
      union all select 1 from outbox where recipient = ${email}
      union all select 1 from history where email = ${email}
    )
  `.execute(db);
  const [traces] = rows;
  if (!traces) throw nothingFound(email);

  const mention = mentionOf([email, ...traces.formerEmails]);
  const { paymentIds, subscriptionIds } = traces;
  const adjustments = db
    .selectFrom('adjustments')
    .select('id')
    .where('paymentId', '=', anyOf(paymentIds));
  const events = await db
    .selectFrom('events')
    .select('id')
    .where(({ or, eb }) =>
      or([
        eb('subjectId', '=', anyOf([...paymentIds, ...subscriptionIds])),
        eb('subjectId', 'in', adjustments),
        sql<boolean>`(strpos(body, '@') > 0 and body ~* ${mention})`,
      ]),
    )
    .execute();
  return { ...traces, mention, eventIds: events.map(({ id }) => id) };
}

/** Whole addresses only: `ann@example.com` is not in `joann@example.com.au`. */
function mentionOf(addresses: string[]): string {
  const literals = addresses.map((address) => address.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return String.raw`(?<![\w.+-])(?:${literals.join('|')})(?![\w-]|\.\w)`;
}
