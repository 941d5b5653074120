import { findProduct, type SeatOverview } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { firstCourseEnd } from '../../domain/licences/course-ends';
import { neverActivated } from '../../domain/licences/holders';
import { willEnd } from '../../domain/licences/licence-state';
import { selectOwned } from '../../domain/licences/list-licences';
import type { Shop } from '../../domain/shop';
import {
  coverEndsAt,
  nextPaymentAt,
  unpaidRenewalAt,
} from '../../domain/subscriptions/renewal-terms';

/** Each of an import's seats can have a date of its own. */
const mostDates = 50;

/** The owner's working seats. It names no amount, because instructors read it too. */
export async function readOverview(shop: Shop, ownerId: string): Promise<SeatOverview> {
  const seats = selectOwned(shop, ownerId, { kind: 'trainer', status: 'active' })
    .clearSelect()
    .select(sql<number>`count(*)`.as('seats'));
  const ofProducts = seats
    .select(['licences.product', sql<string>`max(licences.title)`.as('title')])
    .groupBy('licences.product');
  const titled = <Row extends Record<'product' | 'title', string>>(row: Row): Row => ({
    ...row,
    title: findProduct(shop.everSold, row.product)?.title ?? row.title,
  });

  const groups = await ofProducts
    .select(['className', sql<boolean>`holder_id is not null`.as('assigned')])
    .select(sql<number>`count(*) filter (where ${neverActivated})`.as('neverActivated'))
    .groupBy(['className', 'assigned'])
    .orderBy('licences.product')
    .orderBy('assigned', 'desc')
    .orderBy('className')
    .execute();
  const courses = await seats
    .select(['className', firstCourseEnd.$notNull().as('end')])
    .where('courseEndsAt', 'is not', null)
    .groupBy(['className', 'courseEndsAt'])
    .orderBy('courseEndsAt')
    .orderBy('className')
    .$narrowType<{ className: string }>()
    .execute();
  const endsAt = coverEndsAt(shop.now());
  const terms = await ofProducts
    .select([
      sql<SeatOverview['terms'][number]['next']>`case
        when ${willEnd} then 'end' when ${unpaidRenewalAt} <= ${shop.now()} then 'overdue' else 'renewal'
      end`.as('next'),
      sql<Date>`coalesce(case when not ${willEnd} then ${nextPaymentAt} end, ${endsAt})`.as('at'),
    ])
    .groupBy(['next', 'at'])
    .orderBy('at')
    .orderBy('licences.product')
    .limit(mostDates)
    .execute();

  return {
    groups: groups.map(titled),
    courses,
    terms: terms.map((row) => ({ ...titled(row), at: row.at.toISOString() })),
  };
}
