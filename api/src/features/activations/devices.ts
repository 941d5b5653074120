import type { DeviceList } from '@aerodeck/shared-domain';
import type { FastifyRequest } from 'fastify';
import { emailOf } from '../../domain/customers/customers';
import { describeDevice, freeDevice, readDevices } from '../../domain/licences/devices';
import { isUserOf } from '../../domain/licences/users';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { notFound } from '../../platform/http/problem';
import { refuseKept } from './refusals';

/** The holder and the account that owns it may both see and free a licence's devices. */
export async function checkUser(
  { db }: Shop,
  asker: Pick<FastifyRequest, 'customer' | 'person' | 'role'>,
  licenceId: string,
): Promise<void> {
  const licence = await selectRows(db, 'licences', { id: licenceId }).executeTakeFirst();
  if (!licence || !isUserOf(licence, asker)) throw notFound('licence');
}

export async function listDevices({ db, now }: Shop, licenceId: string): Promise<DeviceList> {
  const rows = await readDevices(db, [licenceId], now());
  const { holder } = await db
    .selectFrom('licences')
    .select(emailOf('holderId').as('holder'))
    .where('id', '=', licenceId)
    .executeTakeFirstOrThrow();
  return { holder, devices: rows.map((row) => describeDevice(row, now())) };
}

/** Returns how long the device can run offline, or null if it was free already. */
export function freeOwnDevice(shop: Shop, licenceId: string, id: string): Promise<Date | null> {
  return inTurn(shop.db, async (db) => {
    // An offline activation of the same device may be under way.
    await selectRows(db, 'licences', { id: licenceId }).forNoKeyUpdate().execute();
    const now = shop.now();
    const device = (await readDevices(db, [licenceId], now)).find((one) => one.id === id);
    if (!device) return null;
    refuseKept(device, now);
    return freeDevice(db, licenceId, id, now);
  });
}
