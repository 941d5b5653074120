import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { updateRows } from '../schema/rows';
import type { Locked, Tables } from '../schema/tables';

/**
 * Works out each licence's standing, paid-until date and add-ons from its grants. Call it after any
 * change to grants, refunds or the restriction. As it looks only at what is known, and never at the
 * previous values, the order in which things became known cannot matter.
 *
 * The refund of its purchase revokes a licence, unless it is a trainer seat with a later period that
 * stands. What that purchase's subscription charged after the refund is a mistake, and gives nothing.
 * A cancelled invoice takes back what was released for it, as a refund would.
 */
export async function deriveLicences(tx: Locked, ids: readonly string[]): Promise<void> {
  await sql`
    update licences set (standing, paid_until, add_ons) = (
      with given as (
        select grants.kind, grants.ends_at, grants.add_on, payments.subscription_id,
          coalesce(invoices.billed_at, payments.paid_at) as paid_at,
          coalesce(payment_lines.refunded, invoices.status = 'cancelled', false) as refunded,
          coalesce(payments.disputed, false) as disputed,
          case when grants.kind = 'licence' and payment_lines.refunded then (
            select max(created_at) from adjustments
            where payment_id = payments.id and action = 'refund' and status = 'approved'
              and (whole or items @> jsonb_build_array(jsonb_build_object('lineId', grants.line_id)))
          ) end as undone_at
        from grants
        left join payment_lines on payment_lines.id = grants.line_id
        left join payments on payments.id = payment_lines.payment_id
        left join invoice_lines on invoice_lines.id = grants.line_id
        left join invoices on invoices.id = invoice_lines.invoice_id
        where grants.licence_id = licences.id
      ), standing as (
        select * from given where not refunded and not exists (
          select from given as purchase
          where purchase.subscription_id = given.subscription_id and purchase.undone_at < given.paid_at
        )
      ), verdict as (
        select exists (
          select from given as purchase where kind = 'licence' and refunded and not exists (
            select from standing
            where licences.kind = 'trainer' and kind = 'period' and paid_at > purchase.paid_at
          )
        ) as undone
      )
      select
        case
          when restriction = 'revoked' or undone then 'revoked'
          when restriction = 'suspended' or exists (select from standing where disputed) then 'suspended'
          else 'good'
        end,
        coalesce((select max(ends_at) from standing where not undone), purchased_at),
        array(select distinct add_on from standing where kind = 'add-on' order by add_on)
      from verdict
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
