import { readSoldProduct } from '../../domain/catalogue/sold-products';
import { recordHistory } from '../../domain/history/record-history';
import { saveDevice } from '../../domain/licences/devices';
import { licenceStatus } from '../../domain/licences/licence-state';
import type { Shop } from '../../domain/shop';
import { entitlementOf, offlineUntil, type Entitlement } from './entitlement';
import { refuse } from './refusals';
import type { DeviceCall, LockedLicence } from './with-licence';

export type Claims = Entitlement & { iss: string; iat: number; exp: number };

/** Gives the claims of a new token. Only `activate` may add the device. */
export async function admitDevice(
  shop: Shop,
  { db, licence, device, deviceCount }: LockedLicence,
  { deviceId, deviceName }: DeviceCall,
  intent: 'activate' | 'refresh',
): Promise<Claims> {
  const issuedAt = Date.now();
  const now = shop.now();
  const status = licenceStatus(licence, now);
  if (status !== 'active') throw refuse(`licence-${status}`);
  if (licence.courseEndsAt && licence.courseEndsAt <= now) {
    throw refuse('licence-expired', 'The course that this seat was given for has ended.');
  }
  const product = await readSoldProduct(db, shop.catalogue, licence.product);
  const seen = {
    name: deviceName || device?.name || 'Unnamed device',
    lastSeenAt: now,
    offlineUntil: offlineUntil(licence, product, now),
  };

  const licenceId = licence.id;
  if (!device) {
    if (intent === 'refresh') throw refuse('device-not-activated');
    const { deviceLimit } = product.terms;
    if (deviceCount >= deviceLimit) {
      const devices = deviceLimit === 1 ? 'one device' : `${deviceLimit} devices`;
      const detail = `This licence has reached its limit of ${devices}. Free one at ${shop.shopUrl}/licenses.`;
      throw refuse('device-limit', detail);
    }
    const detail = { device: seen.name };
    await recordHistory(db, [
      { at: now, kind: 'device-activated', actor: 'customer', licenceId, detail },
    ]);
  }
  await saveDevice(db, { ...seen, licenceId, deviceId, activatedAt: now });

  // A token keeps real time, even where the clock of licence dates runs ahead of it.
  const lifetimeMs = seen.offlineUntil.getTime() - now.getTime();
  return {
    ...entitlementOf(licence, product, deviceId, now),
    iss: shop.shopUrl,
    iat: Math.floor(issuedAt / 1000),
    exp: Math.floor((issuedAt + lifetimeMs) / 1000),
  };
}
