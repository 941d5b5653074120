import { findProduct, type LicensedProduct } from '@aerodeck/shared-domain';
import type { FastifyRequest } from 'fastify';
import { readDevices } from '../../domain/licences/devices';
import { selectLicences, type LicenceRow } from '../../domain/licences/licence-state';
import { allowsOffline, placeKeptUntil } from '../../domain/licences/offline-devices';
import { resolveKeys } from '../../domain/licences/resolve-keys';
import { selectRows, type Row } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { conflict, type ProblemError } from '../../platform/http/problem';
import { offlineTerm, readTrustedUntil, type OfflineTerm } from './offline-term';
import { refuse, refuseFull, refuseUnusable } from './refusals';
import type { DeviceCall } from './with-licence';

export type School = Pick<FastifyRequest, 'customer' | 'role'>;

export interface OfflineRequest extends DeviceCall {
  /** The preview's end, or null where it refused. */
  shown?: string | null;
}

export interface OfflineActivation extends OfflineTerm {
  licence: LicenceRow;
  product: LicensedProduct;
  deviceId: string;
  name: string;
  /** How long the device's place is kept already. */
  keptUntil: Date | null;
}

type Place = Pick<Row<'devices'>, 'deviceId' | 'name' | 'keptUntil'>;

/**
 * Gives a function that says what one of these requests does, or throws its refusal. It counts the
 * places that the requests before it took. With `lock`, the licences stay as they were read.
 */
export async function planOffline(
  shop: Shop,
  school: School,
  requests: OfflineRequest[],
  { lock }: { lock: boolean },
): Promise<(request: OfflineRequest) => OfflineActivation> {
  const { db } = shop;
  const typed = requests.map(({ key }) => key);
  const lookupKeys = await resolveKeys(db, typed);
  const theirs = selectRows(db, 'licences', {
    ownerId: school.customer.id,
    ...(school.role === 'instructor' && { kind: 'trainer' }),
  });
  const named = theirs.where('lookupKey', '=', anyOf(lookupKeys)).orderBy('id');
  const ids = (await (lock ? named.forNoKeyUpdate() : named).execute()).map(({ id }) => id);
  const licences = await selectLicences(db).where('licences.id', '=', anyOf(ids)).execute();
  const retired = await selectRows(db, 'retiredKeys', { lookupKey: lookupKeys })
    .where('licenceId', 'in', theirs.clearSelect().select('id'))
    .execute();
  const trustedUntil = await readTrustedUntil(db, ids);
  const now = shop.now();
  const places = new Map(ids.map((id) => [id, new Map<string, Place>()]));
  for (const device of await readDevices(db, ids, now)) {
    places.get(device.licenceId)?.set(device.deviceId, device);
  }

  return ({ key, deviceId, deviceName, shown }) => {
    const isNamed = (row: { lookupKey: string }) =>
      row.lookupKey === lookupKeys[typed.indexOf(key)];
    const licence = licences.find(isNamed);
    if (!licence) throw refuseUnknown(retired.find(isNamed));
    refuseUnusable(licence, now);
    const product = findProduct(shop.everSold, licence.product);
    if (product?.kind !== 'trainer' || !allowsOffline(product)) {
      throw refuse('offline-not-allowed', `${licence.title} cannot be activated offline.`);
    }
    const term = offlineTerm(licence, trustedUntil.get(licence.id), now);
    const taken = places.get(licence.id) ?? new Map<string, Place>();
    const known = taken.get(deviceId);
    if (!known) refuseFull(shop, product, [...taken.values()], now);
    if (shown !== undefined && shown !== term.until.toISOString()) throw refuseChanged();

    const name = deviceName || known?.name || 'Unnamed device';
    const keptUntil = known ? placeKeptUntil(known, now) : null;
    const longest = keptUntil && keptUntil > term.until ? keptUntil : term.until;
    taken.set(deviceId, { deviceId, name, keptUntil: longest });
    return { ...term, licence, product, deviceId, name, keptUntil };
  };
}

/** Another account's key is answered as one that does not exist. */
function refuseUnknown(retired: { cause: string } | undefined): ProblemError {
  const detail = retired
    ? `This key was replaced when ${retired.cause}. Write a new request with the seat’s present key.`
    : 'No licence of this account has this key. Check the key, and the account that you are in.';
  return refuse('unknown-key', detail);
}

function refuseChanged(): ProblemError {
  return conflict('out-of-date', 'Its licence has changed since the preview. Upload it again.');
}
