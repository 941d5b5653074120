import type { Ledger } from '../database/ledger';
import { recordHistory } from '../history/record-history';
import { addGrants } from '../licences/issue-licences';
import type { Shop } from '../shop';
import { linkLicences } from '../subscriptions/links';
import { recordSubscription } from '../subscriptions/record-subscription';
import { settleSubscription } from '../subscriptions/settle-subscription';
import type { Adoption } from './plan-adoptions';
import type { LicenceEntry } from './read-licence-row';

/** Links licences to a subscription at the prices that it has. Nothing changes at Paddle. */
export async function adoptSubscription(
  ledger: Ledger,
  shop: Shop,
  { fact, ownerEmail, periodStartsAt, periodEndsAt, items }: Adoption,
  idOf: (entry: LicenceEntry) => string,
): Promise<void> {
  const subscriptionId = fact.id;
  await recordSubscription(ledger, fact);
  await ledger
    .updateTable('subscriptions')
    .set({ ownerEmail })
    .where('id', '=', subscriptionId)
    .execute();

  // An overdue period is still to be paid for, so the licences count as having joined before it.
  const isOverdue = fact.status === 'past-due';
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
  await linkLicences(ledger, links, at);
  // The file may be older than the last renewal.
  await addGrants(
    ledger,
    links.map(({ licenceId }) => ({ licenceId, kind: 'period', endsAt: paidThrough })),
  );
  await recordHistory(ledger, [
    { at, kind: 'subscription-adopted', actor: 'operator', email: ownerEmail, subscriptionId },
  ]);
  await settleSubscription(ledger, shop, subscriptionId);
}
