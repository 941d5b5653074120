import { randomUUID } from 'node:crypto';
import type { DeviceList } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { recordHistory, type HistoryEntry } from '../history/record-history';
import { selectRows, updateRows } from '../schema/rows';
import type { Db, Locked, Tables } from '../schema/tables';
import { placeKeptUntil } from './offline-devices';
import { closeTransfers } from './transfers';

/** For a device that has called the shop itself. */
export async function saveDevice(
  db: Db,
  device: Omit<Tables['devices'], 'id' | 'keptUntil' | 'isOnline'>,
): Promise<void> {
  const { name, lastSeenAt } = device;
  const offlineUntil = sql<Date>`greatest(excluded.offline_until, devices.kept_until)`;
  await db
    .insertInto('devices')
    .values({ ...device, id: randomUUID(), isOnline: true })
    .onConflict((known) =>
      known
        .columns(['licenceId', 'deviceId'])
        .doUpdateSet({ name, lastSeenAt, offlineUntil, isOnline: true }),
    )
    .execute();
}

/** The devices that have a place on these licences, oldest first. */
export async function readDevices(
  db: Db,
  licenceIds: readonly string[],
  now: Date,
): Promise<Tables['devices'][]> {
  const rows = await selectRows(db, 'devices', { licenceId: licenceIds })
    .orderBy('activatedAt')
    .execute();
  return rows.filter(({ isOnline, keptUntil }) => isOnline || placeKeptUntil({ keptUntil }, now));
}

export function describeDevice(
  device: Tables['devices'],
  now: Date,
): DeviceList['devices'][number] {
  return {
    id: device.id,
    name: device.name,
    activatedAt: device.activatedAt.toISOString(),
    lastSeenAt: device.lastSeenAt.toISOString(),
    offlineUntil: device.offlineUntil.toISOString(),
    keptUntil: placeKeptUntil(device, now)?.toISOString() ?? null,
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
    .returning(['name', 'offlineUntil', 'keptUntil'])
    .executeTakeFirst();
  if (!freed) return null;
  const detail = { device: freed.name, until: placeKeptUntil(freed, at) ?? undefined };
  await recordHistory(db, [{ ...by, at, kind: 'device-freed', licenceId, detail }]);
  return freed.offlineUntil;
}

/**
 * Clears the licences' devices and cancels their open transfers. A device that was activated offline
 * stays until its token ends. Change the licences' own rows first: that waits for any activation
 * under way, so its device is cleared with the others.
 */
export async function shutOut(tx: Locked, ids: readonly string[]): Promise<void> {
  await sql`delete from devices where licence_id = ${anyOf(ids)} and kept_until is null`.execute(
    tx,
  );
  await updateRows(tx, 'devices', { licenceId: ids }, { isOnline: false });
  await closeTransfers(tx, sql`licence_id = ${anyOf(ids)}`, 'cancelled');
}
