import { sql, type RawBuilder } from 'kysely';
import { disputeActions } from '../../domain/payments/judge-adjustments';
import { anyOf } from '../../platform/database/sql';
import type { Span } from './period';

export type MovementKind = 'payment' | 'credit' | 'refund' | 'chargeback' | 'chargeback reversed';

const reversals = disputeActions.map((action) => `${action}_reverse`);

/**
 * Each time that the shop's money moved in the period. `sign` is −1 where it went out, and `items`
 * are an adjustment's. The figures and the file for the books both start here, so they agree.
 * A credit lowered an invoice before it was paid, so it has the day of that payment.
 */
export function movementsIn({ start, end }: Span): RawBuilder<unknown> {
  const ofPayment = sql`payments.id as payment_id, origin, invoice_number, currency,
    payments.order_id, owner_id`;
  const withOwner = sql`left join subscriptions on subscriptions.id = payments.subscription_id`;
  const netOfItems = sql`(select sum((item ->> 'net')::bigint)::bigint from jsonb_array_elements(items) as item)`;
  // The same account at Paddle may sell other things.
  const isOurs = sql`(payments.order_id is not null or owner_id is not null)`;
  return sql`(
    select payments.id, paid_at as at, 'payment' as kind, 1 as sign, net, null::jsonb as items,
      ${ofPayment}
    from payments ${withOwner}
    where paid_at >= ${start} and paid_at < ${end} and ${isOurs}
    union all
    select adjustments.id, paid_at, 'credit', -1, ${netOfItems}, items, ${ofPayment}
    from adjustments join payments on payments.id = payment_id ${withOwner}
    where paid_at >= ${start} and paid_at < ${end} and ${isOurs}
      and action = 'credit' and adjustments.status = 'approved' and created_at <= paid_at
    union all
    select adjustments.id, created_at,
      case when action = 'refund' then 'refund'
        when action = ${anyOf(reversals)} then 'chargeback reversed' else 'chargeback' end,
      case when action = ${anyOf(reversals)} then 1 else -1 end,
      ${netOfItems}, items, ${ofPayment}
    from adjustments join payments on payments.id = payment_id ${withOwner}
    where created_at >= ${start} and created_at < ${end} and ${isOurs}
      and action = ${anyOf(['refund', ...disputeActions, ...reversals])}
      and adjustments.status in ('approved', 'reversed')
  ) as movements`;
}
