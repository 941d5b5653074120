import type { DeviceList } from '@aerodeck/shared-domain';
import { recordHistory } from '../../domain/history/record-history';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { notFound } from '../../platform/http/problem';

/** The owner and the holder may both see and free a licence's devices. */
export async function checkUser({ db }: Shop, customer: string, licenceId: string): Promise<void> {
  const licence = await db
    .selectFrom('licences')
    .select('id')
    .where('id', '=', licenceId)
    .where(({ or, eb }) => or([eb('ownerEmail', '=', customer), eb('holderEmail', '=', customer)]))
    .executeTakeFirst();
  if (!licence) throw notFound('licence');
}

export async function listDevices(db: Db, licenceId: string): Promise<DeviceList> {
  const rows = await db
    .selectFrom('devices')
    .selectAll()
    .where('licenceId', '=', licenceId)
    .orderBy('activatedAt')
    .execute();
  return {
    devices: rows.map(({ id, name, activatedAt, lastSeenAt, offlineUntil }) => ({
      id,
      name,
      activatedAt: activatedAt.toISOString(),
      lastSeenAt: lastSeenAt.toISOString(),
      offlineUntil: offlineUntil.toISOString(),
    })),
  };
}

/** Call it in a transaction. A device that is free already is no error. */
export async function freeDevice(db: Db, licenceId: string, id: string, at: Date): Promise<void> {
  const freed = await db
    .deleteFrom('devices')
    .where('licenceId', '=', licenceId)
    .where('id', '=', id)
    .returning('name')
    .executeTakeFirst();
  if (!freed) return;
  const detail = { device: freed.name };
  await recordHistory(db, [{ at, kind: 'device-freed', actor: 'customer', licenceId, detail }]);
}
