import { billingInterval, findProduct, priceLines } from '@aerodeck/shared-domain';
import { describeLicence } from '../../domain/licences/describe-licence';
import type { LicenceRow } from '../../domain/licences/licence-state';
import type { Shop } from '../../domain/shop';
import { barOn, offerVersions } from '../../workflows/offer-versions';
import type { VersionList } from './schemas';

export async function listVersions(shop: Shop, licence: LicenceRow): Promise<VersionList> {
  const now = shop.now();
  const { title, aircraft, monthsLapsed, state } = describeLicence(shop.everSold, licence, now);
  const barred = barOn(licence, now);
  const isShut = barred === 'revoked' || barred === 'suspended';
  const versions = isShut ? [] : await offerVersions(shop, shop.db, licence);
  const isBehind = versions[0]?.url === null && monthsLapsed !== null;
  const listed = findProduct(shop.everSold, licence.product)?.download;
  return {
    licenceId: licence.id,
    title,
    keyEnding: licence.key.length > 10 ? licence.key.slice(-5) : '',
    barred,
    updatesUntil: state.endsAt,
    versions,
    catchUp: isBehind ? priceCatchUp(shop, aircraft, monthsLapsed) : [],
    download: (!barred && versions.length === 0 && listed) || null,
  };
}

/** Only a Suite lapses this way, and no student or instructor has one, so they see no price. */
function priceCatchUp(
  { catalogue }: Shop,
  aircraft: string | undefined,
  monthsLapsed: number,
): VersionList['catchUp'] {
  return catalogue.products.flatMap((plan) => {
    const interval = billingInterval(plan);
    if (plan.kind !== 'support-extension' || plan.aircraft !== aircraft || !interval) return [];
    const line = { product: plan.key, quantity: 1, secondaryQuantity: monthsLapsed };
    return { interval, monthsLapsed, total: priceLines(catalogue, [line]).total };
  });
}
