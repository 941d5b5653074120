import type { LicenceStatus } from '@aerodeck/shared-domain';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { sql } from 'kysely';
import type { Db, Tables } from '../database/tables';
import { isInSubscription } from '../subscriptions/links';
import { addDays } from '../time';

export const graceDays = 14;

/** A licence, and what its subscription means for it. */
export type LicenceRow = Selectable<Tables['licences']> & {
  /** Of a subscription that has not been cancelled. */
  subscriptionId: string | null;
  renews: boolean;
  paidThrough: Date | null;
};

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
      'subscriptions.id as subscriptionId',
      'links.paidThrough',
      sql<boolean>`coalesce(
        links.state = 'renewing' and subscriptions.status in ('active', 'past-due')
          and subscriptions.ends_at is null,
        false
      )`.as('renews'),
    ]);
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
