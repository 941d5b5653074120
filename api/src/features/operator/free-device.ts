import { sql } from 'kysely';
import type { Acting } from '../../domain/history/acting';
import { freeDevice } from '../../domain/licences/devices';
import type { Shop } from '../../domain/shop';
import { withLicences } from './read-licences';

/** Gives a device's place back to its licence. False if it was free already. */
export function freeTheirDevice(shop: Shop, id: string, by: Acting): Promise<boolean> {
  const hasDevice = sql<boolean>`licences.id = (select licence_id from devices where id = ${id})`;
  return withLicences(shop, hasDevice, async (tx, [licence]) => {
    if (!licence) return false;
    const entry = { ...by, customerId: licence.ownerId };
    return (await freeDevice(tx, licence.id, id, shop.now(), entry)) !== null;
  });
}
