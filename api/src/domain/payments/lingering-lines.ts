import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import type { Locked } from '../schema/tables';

/**
 * The refunded lines that the customer still profits from, because something that stands was built
 * on them: a later period (even of a licence that is revoked), or seats whose price was lowered by
 * the tier that they helped to reach. So is a period of a licence that was renewed early, since its
 * next renewal keeps the whole lead. What to take back then is for the operator to judge.
 */
export async function lingeringLines(
  tx: Locked,
  refundedLineIds: readonly string[],
): Promise<Set<string>> {
  const { rows } = await sql<{ id: string }>`
    select grants.line_id as id
    from grants
    join licences on licences.id = grants.licence_id
    where grants.line_id = ${anyOf(refundedLineIds)} and grants.kind = 'period'
      and licences.standing <> 'revoked' and licences.paid_until >= grants.ends_at
    union
    select grants.line_id
    from grants
    join payment_lines as refunded on refunded.id = grants.line_id
    join payments on payments.id = refunded.payment_id
    join links on links.licence_id = grants.licence_id
      and links.subscription_id = payments.subscription_id
    join subscriptions on subscriptions.id = links.subscription_id
    where grants.line_id = ${anyOf(refundedLineIds)} and grants.kind = 'period'
      and links.state <> 'ended' and subscriptions.status <> 'cancelled' and links.lead_ms > 0
    union
    select refunded.id
    from payment_lines as refunded
    join payments as purchase on purchase.id = refunded.payment_id
    where refunded.id = ${anyOf(refundedLineIds)} and exists (
      select from grants
      join grants as period on period.licence_id = grants.licence_id and period.kind = 'period'
      join payment_lines as kept on kept.id = period.line_id and not kept.refunded
      join payments as later on later.id = kept.payment_id and later.paid_at > purchase.paid_at
      where grants.line_id = refunded.id and grants.kind = 'licence'
    )
    union
    select refunded.id
    from payment_lines as refunded
    join grants on grants.line_id = refunded.id and grants.kind = 'licence'
    join licences on licences.id = grants.licence_id
    join links on links.licence_id = licences.id
    join seat_changes as later on later.subscription_id = links.subscription_id
      and later.product = licences.product and later.price_id <> refunded.price_id
    join payments on payments.id = later.payment_id and payments.paid_at >= licences.purchased_at
    join payment_lines as charged on charged.payment_id = payments.id
      and charged.price_id = later.price_id and charged.quantity > 0 and not charged.refunded
    where refunded.id = ${anyOf(refundedLineIds)}
  `.execute(tx);
  return new Set(rows.map(({ id }) => id));
}
