import type { Device } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import type { Acting } from '../../domain/history/acting';
import { describeDevice, freeDevice, readDevices } from '../../domain/licences/devices';
import type { Shop } from '../../domain/shop';
import { notFound } from '../../platform/http/problem';
import { readChoice } from './choose-licences';
import { readLicences, withLicences } from './read-licences';

export async function listTheirDevices(shop: Shop, key: string): Promise<Device[]> {
  const { named } = await readChoice(shop, { keys: [key] });
  const [licence] = await readLicences(shop.db, shop, named);
  if (!licence) throw notFound('key');
  const now = shop.now();
  return (await readDevices(shop.db, [licence.id], now)).map((one) => describeDevice(one, now));
}

/** Gives a device's place back, also one from offline activation. False if it was free already. */
export function freeTheirDevice(shop: Shop, id: string, by: Acting): Promise<boolean> {
  const hasDevice = sql<boolean>`licences.id = (select licence_id from devices where id = ${id})`;
  return withLicences(shop, hasDevice, async (tx, [licence]) => {
    if (!licence) return false;
    const entry = { ...by, customerId: licence.ownerId };
    return (await freeDevice(tx, licence.id, id, shop.now(), entry)) !== null;
  });
}
