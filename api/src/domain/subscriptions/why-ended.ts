import type { Subscription } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import type { Db } from '../schema/tables';

type Ending = NonNullable<Subscription['ended']>;

const leftFirst = sql`links.state = 'ended'
  and links.left_at <= coalesce(subscriptions.ends_at, 'infinity')`;

/** For a query on `subscriptions`: the invoice for its purchase or a renewal was cancelled. */
export const hasCancelledInvoice = sql<boolean>`exists (
  select from invoices where invoices.subscription_id = subscriptions.id
    and invoices.status = 'cancelled' and origin <> 'subscription_update'
)`;

/** For subscriptions that are over. The licence that was the last to leave gives the reason. */
export async function whyEnded(db: Db, ids: string[]): Promise<Map<string, Ending>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('links')
    .innerJoin('subscriptions', 'subscriptions.id', 'links.subscriptionId')
    .innerJoin('licences', 'licences.id', 'links.licenceId')
    .leftJoin('paymentLines', 'paymentLines.id', 'links.lineId')
    .distinctOn('subscriptions.id')
    .select([
      'subscriptions.id',
      sql<Date>`case when ${leftFirst} then links.left_at
        else coalesce(subscriptions.ends_at, links.left_at, subscriptions.updated_at)
      end`.as('at'),
      sql<Ending['reason']>`case
        when not (${leftFirst}) then case
          when links.paid_through + interval '24 hours' < subscriptions.ends_at
            and links.state <> 'stopped' then 'unpaid'
          else 'cancelled'
        end
        when payment_lines.refunded then 'refunded'
        when ${hasCancelledInvoice} then 'revoked'
        when licences.owner_id <> subscriptions.owner_id then 'transferred'
        when licences.restriction = 'revoked' then 'revoked'
        when licences.standing = 'revoked' then 'refunded'
        when exists (
          select from links as later
          where later.licence_id = links.licence_id
            and later.first_period_starts_at > links.first_period_starts_at
        ) then 'replaced'
        else 'cancelled'
      end`.as('reason'),
    ])
    .where('subscriptions.id', '=', anyOf(ids))
    .orderBy('subscriptions.id')
    .orderBy('links.leftAt', (order) => order.desc().nullsFirst())
    .execute();
  return new Map(rows.map(({ id, at, reason }) => [id, { at: at.toISOString(), reason }]));
}
