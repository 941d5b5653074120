import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { updateRows } from '../schema/rows';
import type { Locked, Tables } from '../schema/tables';

/**
 * Works out each licence's standing, paid-until date and add-ons from its grants. Call it after any
 * change to grants, refunds or the restriction. As it looks only at what is known, and never at the
 * previous values, the order in which things became known cannot matter.
 */
export async function deriveLicences(tx: Locked, ids: readonly string[]): Promise<void> {
  await sql`
    update licences set (standing, paid_until, add_ons) = (
      select
        case
          when restriction = 'revoked' or bool_or(kind = 'licence' and refunded) then 'revoked'
          when restriction = 'suspended' or bool_or(disputed and not refunded) then 'suspended'
          else 'good'
        end,
        case
          when bool_or(kind = 'licence' and refunded) then purchased_at
          else coalesce(max(ends_at) filter (where not refunded), purchased_at)
        end,
        coalesce(array_agg(distinct add_on) filter (where kind = 'add-on' and not refunded), '{}')
      from (
        select grants.kind, grants.ends_at, grants.add_on,
          coalesce(payment_lines.refunded, false) as refunded,
          coalesce(payments.disputed, false) as disputed
        from grants
        left join payment_lines on payment_lines.id = grants.line_id
        left join payments on payments.id = payment_lines.payment_id
        where grants.licence_id = licences.id
      ) as given
    )
    where id = ${anyOf(ids)}
  `.execute(tx);
}

export async function setRestriction(
  tx: Locked,
  ids: readonly string[],
  restriction: Tables['licences']['restriction'],
): Promise<void> {
  await updateRows(tx, 'licences', ids, { restriction });
  await deriveLicences(tx, ids);
}
