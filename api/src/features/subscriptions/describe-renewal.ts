import { findProduct, type RenewalPreview } from '@aerodeck/shared-domain';
import { licenceState, selectLicences, type LicenceRow } from '../../domain/licences/licence-state';
import type { Shop } from '../../domain/shop';
import { planItems, type Member } from '../../domain/subscriptions/plan-items';
import { anyOf } from '../../platform/database/sql';
import { fingerprintOf } from '../../platform/fingerprint';
import type { Current } from './owner-change';

/** What follows if just these members renew from now on. It changes nothing. */
export async function describeRenewal(
  shop: Shop,
  { atPaddle, members }: Current,
  action: 'stop' | 'resume',
  chosen: Member[],
): Promise<RenewalPreview> {
  const { status, endsAt, periodEndsAt } = atPaddle;
  const isRunning = status !== 'cancelled' && !endsAt;
  const after = action === 'stop' && !isRunning ? [] : chosen;
  const kept = new Set(after);
  const changed = members.filter((one) => (isRunning && one.renewing) !== kept.has(one));
  const licences = await selectLicences(shop.db)
    .where('licences.id', '=', anyOf(changed.map(({ licenceId }) => licenceId)))
    .orderBy('licences.seq')
    .execute();
  const { amount, newTiers } = planItems(shop.catalogue, await shop.prices(), after);

  const preview = {
    unchanged: changed.length === 0 && isRunning === after.length > 0,
    atOnce: isRunning && status !== 'active' && after.length === 0,
    items: describeItems(shop, licences),
    newPrices: newTiers.map(({ product, unitAmount }) => ({ product, unitAmount })),
    nextPayment:
      after.length > 0 && periodEndsAt ? { date: periodEndsAt.toISOString(), amount } : null,
  };
  // A seat that has gone to another student is no longer the one that the owner chose.
  const which = licences.map(({ id, key, holderId }) => [id, key, holderId]);
  return { ...preview, fingerprint: fingerprintOf(preview, which) };
}

function describeItems(shop: Shop, licences: LicenceRow[]): RenewalPreview['items'] {
  const now = shop.now();
  const firsts = new Map(licences.map((licence) => [licence.product, licence]));
  return [...firsts.values()].map(({ product, title, kind }) => {
    const group = licences.filter((licence) => licence.product === product);
    const ends = group.map((one) => licenceState({ ...one, renews: false }, now).endsAt.getTime());
    return {
      product,
      title: findProduct(shop.everSold, product)?.title ?? title,
      kind,
      count: group.length,
      keyEndings: group.slice(0, 3).map(({ key }) => key.slice(-5)),
      holderEmail: group.length === 1 ? (group[0]?.holderEmail ?? null) : null,
      endsAt: new Date(Math.min(...ends)).toISOString(),
      lastEndsAt: new Date(Math.max(...ends)).toISOString(),
      ended: ends.filter((end) => end <= now.getTime()).length,
    };
  });
}
