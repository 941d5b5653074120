import type { LicensedProduct } from '@aerodeck/shared-domain';
import { readSoldProduct } from '../../domain/catalogue/sold-products';
import { recordHistory } from '../../domain/history/record-history';
import { saveDevice } from '../../domain/licences/devices';
import { validUntil, type LicenceRow } from '../../domain/licences/licence-state';
import { placeKeptUntil } from '../../domain/licences/offline-devices';
import type { Shop } from '../../domain/shop';
import { addDays } from '../../platform/time';
import { claimsOf, type Claims } from './entitlement';
import { refuse, refuseFull, refuseUnusable } from './refusals';
import type { DeviceCall, LockedLicence } from './with-licence';

/** Gives the claims of a new token. Only `activate` may add the device. */
export async function admitDevice(
  shop: Shop,
  { db, licence, device, devices }: LockedLicence,
  { deviceId, deviceName }: DeviceCall,
  intent: 'activate' | 'refresh',
): Promise<Claims> {
  const now = shop.now();
  refuseUnusable(licence, now);
  const product = await readSoldProduct(db, shop.catalogue, licence.product);
  const name = deviceName || device?.name || 'Unnamed device';

  const licenceId = licence.id;
  if (!device) {
    if (intent === 'refresh') throw refuse('device-not-activated');
    refuseFull(shop, product, devices, now);
    await recordHistory(db, [
      { at: now, kind: 'device-activated', actor: 'customer', licenceId, detail: { device: name } },
    ]);
  }
  const offlineUntil = tokenEnd(licence, product, device && placeKeptUntil(device, now), now);
  const dates = { activatedAt: now, lastSeenAt: now, offlineUntil };
  await saveDevice(db, { licenceId, deviceId, name, ...dates });
  return claimsOf(shop, licence, product, deviceId, { now, until: offlineUntil });
}

/**
 * Never past the end of the licence or its course. A device that was activated offline, and is
 * connected for once, does not swap its long token for a short one.
 */
function tokenEnd(
  licence: LicenceRow,
  product: LicensedProduct,
  keptUntil: Date | null | undefined,
  now: Date,
): Date {
  const usual = addDays(now, product.terms.offlineDays);
  const longest = keptUntil && keptUntil > usual ? keptUntil : usual;
  const end = validUntil(licence, now);
  return end && end < longest ? end : longest;
}
