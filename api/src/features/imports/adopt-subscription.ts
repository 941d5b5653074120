import { sql } from 'kysely';
import type { Acting } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { addGrants } from '../../domain/licences/issue-licences';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { linkLicences } from '../../domain/subscriptions/links';
import {
  recordSubscription,
  setSubscriptionOwner,
} from '../../domain/subscriptions/record-subscription';
import { applyWaitingPayments } from '../../workflows/apply-payment';
import type { Adoption } from './plan-adoptions';
import type { LicenceEntry } from './read-licence-row';

/** Links licences to a subscription at the prices that it has. Nothing changes at Paddle. */
export async function adoptSubscription(
  tx: Locked,
  shop: Shop,
  { atPaddle, periodStartsAt, periodEndsAt, items }: Adoption,
  ownerId: string,
  idOf: (entry: LicenceEntry) => string,
  by: Acting,
): Promise<void> {
  const subscriptionId = atPaddle.id;
  await recordSubscription(tx, atPaddle);
  await setSubscriptionOwner(tx, sql`id = ${subscriptionId}`, ownerId);

  // An overdue period is still to be paid for, so the licences count as having joined before it.
  const isOverdue = atPaddle.status === 'past-due';
  const paidThrough = isOverdue ? periodStartsAt : periodEndsAt;
  const firstPeriodStartsAt = new Date(periodStartsAt.getTime() - Number(isOverdue));
  const links = [...items].map(([entry, { priceId, unitAmount }]) => ({
    subscriptionId,
    licenceId: idOf(entry),
    priceId,
    unitAmount,
    firstPeriodStartsAt,
    paidThrough,
    leadMs: Math.max(0, entry.paidUntil.getTime() - periodEndsAt.getTime()),
  }));
  const at = shop.now();
  await linkLicences(tx, links, at);
  // The file may be older than the last renewal.
  await addGrants(
    tx,
    links.map(({ licenceId }) => ({ licenceId, kind: 'period', endsAt: paidThrough })),
  );
  await recordHistory(tx, [
    { at, kind: 'subscription-adopted', ...by, customerId: ownerId, subscriptionId },
  ]);
  await applyWaitingPayments(tx, shop, subscriptionId);
}
