import { randomUUID } from 'node:crypto';
import type { DeviceList } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { recordHistory, type HistoryEntry } from '../history/record-history';
import type { Db, Locked, Tables } from '../schema/tables';
import { closeTransfers } from './transfers';

export async function saveDevice(db: Db, device: Omit<Tables['devices'], 'id'>): Promise<void> {
  const { name, lastSeenAt, offlineUntil } = device;
  await db
    .insertInto('devices')
    .values({ ...device, id: randomUUID() })
    .onConflict((known) =>
      known.columns(['licenceId', 'deviceId']).doUpdateSet({ name, lastSeenAt, offlineUntil }),
    )
    .execute();
}

export function describeDevice(device: Tables['devices']): DeviceList['devices'][number] {
  return {
    id: device.id,
    name: device.name,
    activatedAt: device.activatedAt.toISOString(),
    lastSeenAt: device.lastSeenAt.toISOString(),
    offlineUntil: device.offlineUntil.toISOString(),
  };
}

/**
 * Call it in a transaction. It returns how long the device can run offline, or null if it was
 * free already.
 */
export async function freeDevice(
  db: Db,
  licenceId: string,
  id: string,
  at: Date,
  by: Omit<HistoryEntry, 'at' | 'kind'> = { actor: 'customer' },
): Promise<Date | null> {
  const freed = await db
    .deleteFrom('devices')
    .where('licenceId', '=', licenceId)
    .where('id', '=', id)
    .returning(['name', 'offlineUntil'])
    .executeTakeFirst();
  if (!freed) return null;
  const detail = { device: freed.name };
  await recordHistory(db, [{ ...by, at, kind: 'device-freed', licenceId, detail }]);
  return freed.offlineUntil;
}

/**
 * Clears the licences' devices and cancels their open transfers. Change the licences' own rows
 * first: that waits for any activation under way, so its device is cleared with the others.
 */
export async function shutOut(tx: Locked, ids: readonly string[]): Promise<void> {
  await tx.deleteFrom('devices').where('licenceId', '=', anyOf(ids)).execute();
  await closeTransfers(tx, sql`licence_id = ${anyOf(ids)}`, 'cancelled');
}
