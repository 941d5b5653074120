import { addMonths, type BillingInterval, type LicenceStatus } from '@aerodeck/shared-domain';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { addDays } from '../../platform/time';
import { emailOf } from '../customers/customers';
import type { Row } from '../schema/rows';
import type { Db, Tables } from '../schema/tables';
import { isInSubscription } from '../subscriptions/links';
import {
  coverEndsAt,
  graceDays,
  isPeriodRefunded,
  nextPaymentAt,
  renews,
} from '../subscriptions/renewal-terms';

/** A licence, and what its subscription means for it. */
export type LicenceRow = Row<'licences'> & {
  ownerEmail: string;
  holderEmail: string | null;
  /** Of a subscription that has not been cancelled. */
  subscriptionId: string | null;
  renews: boolean;
  paidThrough: Date | null;
  periodRefunded: boolean;
  pastDue: boolean;
  byInvoice: boolean;
  renewalAt: Date | null;
  renewalAmount: number | null;
  renewalInterval: BillingInterval | null;
};

/** What a licence covers, until when, and what is charged next. */
export interface LicenceState {
  status: LicenceStatus;
  /** Today. `use` is a Suite whose support has ended. */
  covers: 'use-and-updates' | 'use' | 'nothing';
  /** When a trainer stops working, or a Suite's support ends, unless more is paid. */
  endsAt: Date;
  /** It is covered only because its renewal may still be paid. */
  inGrace: boolean;
  /** Its renewals are invoiced, and `nextPayment` is an open invoice's due date where there is one. */
  byInvoice: boolean;
  /** It renews, but its last period was paid back, so it ends before the next payment. */
  periodRefunded: boolean;
  /** Whether more time may be bought for it, in a subscription that replaces any that it has. */
  canExtend: boolean;
  /** This licence's share, excluding VAT. Support bought early is charged long before it ends. */
  nextPayment: { date: Date; amount: number; interval: BillingInterval; overdue: boolean } | null;
}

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
    .select(['subscriptions.id as subscriptionId', 'links.paidThrough', renews.as('renews')])
    .select([
      isPeriodRefunded.as('periodRefunded'),
      sql`coalesce(subscriptions.status = 'past-due', false)`.as('pastDue'),
      sql`coalesce(subscriptions.by_invoice, false)`.as('byInvoice'),
      nextPaymentAt.as('renewalAt'),
      'links.unitAmount as renewalAmount',
      'subscriptions.interval as renewalInterval',
    ]);
  return query as unknown as SelectQueryBuilder<Tables, 'licences', LicenceRow>;
}

/** The one answer that every page, dialog, mail and token repeats. */
export function licenceState(licence: LicenceRow, now: Date): LicenceState {
  const { kind, standing, paidUntil, paidThrough, renews, periodRefunded, pastDue } = licence;
  const { renewalAt: date, renewalAmount: amount, renewalInterval: interval } = licence;
  // The days of grace count from what was paid for, so a refunded period earns none.
  // Time in hand comes first: Paddle may have given up on the payment before it runs out.
  const isDue = renews && paidThrough !== null && paidThrough <= now && paidUntil <= now;
  const endsAt = isDue ? addDays(paidUntil, graceDays(kind, licence.byInvoice)) : paidUntil;
  const isOver = endsAt <= now;
  const byDate = kind === 'trainer' && isOver ? 'expired' : 'active';
  const status = standing === 'good' ? byDate : standing;
  return {
    status,
    covers: status !== 'active' ? 'nothing' : isOver ? 'use' : 'use-and-updates',
    endsAt,
    inGrace: status === 'active' && !isOver && paidUntil <= now,
    byInvoice: licence.byInvoice,
    periodRefunded,
    canExtend: standing === 'good' && (!renews || (periodRefunded && !pastDue)),
    nextPayment:
      renews && date && amount !== null && interval
        ? { date, amount, interval, overdue: pastDue && (date <= now || !licence.byInvoice) }
        : null,
  };
}

/** When the key stops working, with its licence or its course. Null for a Suite, which runs for ever. */
export function validUntil(licence: LicenceRow, now: Date): Date | null {
  if (licence.kind === 'suite') return null;
  const { endsAt } = licenceState(licence, now);
  return licence.courseEndsAt && licence.courseEndsAt < endsAt ? licence.courseEndsAt : endsAt;
}

export function licenceStatus(licence: LicenceRow, now: Date): LicenceStatus {
  return licenceState(licence, now).status;
}

/** `licenceStatus` in SQL, to filter and count the rows of `selectLicences`. */
export function statusAt(now: Date): RawBuilder<LicenceStatus> {
  return sql`case
    when licences.standing <> 'good' then licences.standing
    when licences.kind = 'suite' or ${coverEndsAt(now)} > ${now} then 'active'
    else 'expired'
  end`;
}

/** For the rows of `selectLicences`: no renewal will carry it past its end. */
export const willEnd = sql<boolean>`(not ${renews} or ${isPeriodRefunded})`;

/** The `canExtend` of `licenceState` in SQL. */
export const canExtend = sql<boolean>`(licences.standing = 'good' and (
  not ${renews} or (${isPeriodRefunded} and subscriptions.status <> 'past-due')
))`;

/** New support runs from the later of the payment and the end of the support before it. */
export function extendedUntil(paidUntil: Date, paidAt: Date, interval: BillingInterval): Date {
  return addMonths(paidUntil > paidAt ? paidUntil : paidAt, interval === 'annual' ? 12 : 1);
}

export const deviceCount = sql<number>`(select count(*) from devices where licence_id = licences.id)`;
