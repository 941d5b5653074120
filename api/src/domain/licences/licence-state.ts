import { addMonths, type BillingInterval, type LicenceStatus } from '@aerodeck/shared-domain';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { addDays } from '../../platform/time';
import { emailOf } from '../customers/customers';
import type { Row } from '../schema/rows';
import type { Db, Tables } from '../schema/tables';
import { isInSubscription } from '../subscriptions/links';

export const graceDays = 14;

/** A licence, and what its subscription means for it. */
export type LicenceRow = Row<'licences'> & {
  ownerEmail: string;
  holderEmail: string | null;
  /** Of a subscription that has not been cancelled. */
  subscriptionId: string | null;
  renews: boolean;
  paidThrough: Date | null;
};

const renews = sql<boolean>`coalesce(
  links.state = 'renewing' and subscriptions.status in ('active', 'past-due')
    and subscriptions.ends_at is null,
  false
)`;

/** Every view of a licence starts here. Name columns in full, as in `licences.id`. */
export function selectLicences(db: Db): SelectQueryBuilder<Tables, 'licences', LicenceRow> {
  const query = db
    .selectFrom('licences')
    .leftJoin('links', (join) =>
      join.onRef('links.licenceId', '=', 'licences.id').on('links.state', '<>', sql.lit('ended')),
    )
    .leftJoin('subscriptions', (join) =>
      join
        .onRef('subscriptions.id', '=', 'links.subscriptionId')
        .on('subscriptions.status', '<>', 'cancelled')
        .on(isInSubscription),
    )
    .selectAll('licences')
    .select([
      emailOf('licences.ownerId').as('ownerEmail'),
      emailOf('licences.holderId').as('holderEmail'),
    ])
    .select(['subscriptions.id as subscriptionId', 'links.paidThrough', renews.as('renews')]);
  return query as unknown as SelectQueryBuilder<Tables, 'licences', LicenceRow>;
}

/**
 * When the licence stops working, as far as is known now. Null for a Suite, which runs for ever. A
 * trainer seat has days of grace once its renewal is due, but not for a period that was refunded.
 */
export function validUntil(licence: LicenceRow, now: Date): Date | null {
  if (licence.kind === 'suite') return null;
  const overdue = licence.renews && licence.paidThrough !== null && licence.paidThrough <= now;
  return overdue ? addDays(licence.paidUntil, graceDays) : licence.paidUntil;
}

export function licenceStatus(licence: LicenceRow, now: Date): LicenceStatus {
  if (licence.standing !== 'good') return licence.standing;
  const end = validUntil(licence, now);
  return end && end <= now ? 'expired' : 'active';
}

/** `licenceStatus` in SQL, to filter and count the rows of `selectLicences`. */
export function statusAt(now: Date): RawBuilder<LicenceStatus> {
  return sql`case
    when licences.standing <> 'good' then licences.standing
    when licences.kind = 'suite' or licences.paid_until > ${now} then 'active'
    when ${renews} and links.paid_through <= ${now}
      and licences.paid_until > ${addDays(now, -graceDays)} then 'active'
    else 'expired'
  end`;
}

/** New support runs from the later of the payment and the end of the support before it. */
export function extendedUntil(paidUntil: Date, paidAt: Date, interval: BillingInterval): Date {
  return addMonths(paidUntil > paidAt ? paidUntil : paidAt, interval === 'annual' ? 12 : 1);
}

export const deviceCount = sql<number>`(select count(*) from devices where licence_id = licences.id)`;
