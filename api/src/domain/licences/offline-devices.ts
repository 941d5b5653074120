import { randomUUID } from 'node:crypto';
import type { Product } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import type { Row } from '../schema/rows';
import type { Db } from '../schema/tables';

// The shop can never take back a token that was carried to a device. So the device keeps its place
// for as long as that token works, or one licence would make any number of them.

type Device = Row<'devices'>;

/** A catalogue that does not say allows it for Classroom. */
export function allowsOffline(product: Product | undefined): boolean {
  if (product?.kind !== 'trainer') return false;
  return product.terms.offlineActivation ?? product.licenceType === 'Classroom';
}

/** Null when anyone who manages the device may free it. */
export function placeKeptUntil({ keptUntil }: Pick<Device, 'keptUntil'>, now: Date): Date | null {
  return keptUntil && keptUntil > now ? keptUntil : null;
}

export async function countOfflineDevices(
  db: Db,
  licences: readonly { id: string }[],
  now: Date,
): Promise<number> {
  const { count } = await db
    .selectFrom('devices')
    .select(sql<number>`count(*)`.as('count'))
    .where('licenceId', '=', anyOf(licences.map(({ id }) => id)))
    .where('keptUntil', '>', now)
    .executeTakeFirstOrThrow();
  return count;
}

/** What a mail about new keys adds, if any of their devices were activated offline. */
export function explainKeptPlaces(devices: number): string[] {
  if (devices === 0) return [];
  return [
    devices === 1
      ? 'One device was activated offline. It goes on working, and keeps its place until its token ends.'
      : `${devices} devices were activated offline. They go on working, and keep their places until their tokens end.`,
  ];
}

/** Call it with the licence's row locked. An earlier token may last longer, so no date goes back. */
export async function keepPlace(
  db: Db,
  device: Pick<Device, 'licenceId' | 'deviceId' | 'name'>,
  until: Date,
  now: Date,
): Promise<void> {
  const dates = { activatedAt: now, lastSeenAt: now, offlineUntil: until, keptUntil: until };
  await db
    .insertInto('devices')
    .values({ ...device, ...dates, id: randomUUID(), isOnline: false })
    .onConflict((known) =>
      known.columns(['licenceId', 'deviceId']).doUpdateSet({
        name: device.name,
        offlineUntil: sql`greatest(devices.offline_until, excluded.offline_until)`,
        keptUntil: sql`greatest(devices.kept_until, excluded.kept_until)`,
      }),
    )
    .execute();
}

/** The job. */
export async function dropLapsedDevices(db: Db, now: Date): Promise<void> {
  await sql`delete from devices where not is_online and kept_until <= ${now}`.execute(db);
}

/** Those on seats that the person has held keep their places, but a name may be the person's. */
export async function eraseOfflineDevices(
  db: Db,
  customerId: string,
  { ownedIds, heldIds }: Record<'ownedIds' | 'heldIds', readonly string[]>,
): Promise<void> {
  await db.deleteFrom('devices').where('licenceId', '=', anyOf(ownedIds)).execute();
  await sql`update devices set name = 'Offline device' where kept_until is not null and (
    licence_id = ${anyOf(heldIds)} or exists (
      select from history where customer_id = ${customerId} and kind = 'seat-released'
        and history.licence_id = devices.licence_id and at >= devices.activated_at
    )
  )`.execute(db);
}
