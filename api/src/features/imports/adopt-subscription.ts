import { recordHistory } from '../../domain/history/record-history';
import { addGrants } from '../../domain/licences/issue-licences';
import type { Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { linkLicences } from '../../domain/subscriptions/links';
import { recordSubscription } from '../../domain/subscriptions/record-subscription';
import { applyWaitingPayments } from '../../workflows/apply-payment';
import type { Adoption } from './plan-adoptions';
import type { LicenceEntry } from './read-licence-row';

/** Links licences to a subscription at the prices that it has. Nothing changes at Paddle. */
export async function adoptSubscription(
  ledger: Ledger,
  shop: Shop,
  { atPaddle, ownerEmail, periodStartsAt, periodEndsAt, items }: Adoption,
  idOf: (entry: LicenceEntry) => string,
): Promise<void> {
  const subscriptionId = atPaddle.id;
  await recordSubscription(ledger, atPaddle);
  await ledger
    .updateTable('subscriptions')
    .set({ ownerEmail })
    .where('id', '=', subscriptionId)
    .execute();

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
  await linkLicences(ledger, links, at);
  // The file may be older than the last renewal.
  await addGrants(
    ledger,
    links.map(({ licenceId }) => ({ licenceId, kind: 'period', endsAt: paidThrough })),
  );
  await recordHistory(ledger, [
    { at, kind: 'subscription-adopted', actor: 'operator', email: ownerEmail, subscriptionId },
  ]);
  await applyWaitingPayments(ledger, shop, subscriptionId);
}
