import { readDevices } from '../../domain/licences/devices';
import { isGuessable } from '../../domain/licences/licence-key';
import { selectLicences, type LicenceRow } from '../../domain/licences/licence-state';
import { resolveKeys } from '../../domain/licences/resolve-keys';
import { selectRows, type Row } from '../../domain/schema/rows';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import type { Guesses } from './limit-guesses';
import { refuse } from './refusals';

export interface DeviceCall {
  key: string;
  deviceId: string;
  deviceName?: string;
}

export interface LockedLicence {
  db: Db;
  licence: LicenceRow;
  devices: Row<'devices'>[];
  /** The calling device, if it is activated. */
  device: Row<'devices'> | undefined;
}

/**
 * Runs a transaction on the licence that a key opens. Calls for one licence take turns on its row,
 * so its devices cannot change meanwhile, and calls for different licences do not wait at all.
 */
export function withLicence<Result>(
  shop: Shop,
  { key, deviceId }: DeviceCall,
  guesses: Guesses,
  work: (locked: LockedLicence) => Promise<Result>,
): Promise<Result> {
  return inTurn(shop.db, async (db) => {
    const [lookupKey = ''] = await resolveKeys(db, [key]);
    const found = await selectRows(db, 'licences', { lookupKey })
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!found) return refuseUnknown(db, lookupKey, guesses);

    const licence = await selectLicences(db)
      .where('licences.id', '=', found.id)
      .executeTakeFirstOrThrow();
    const devices = await readDevices(db, [found.id], shop.now());
    const device = devices.find((one) => one.deviceId === deviceId);
    if (!device && isGuessable(key)) await guesses.refuseSearch();
    return work({ db, licence, devices, device });
  });
}

async function refuseUnknown(db: Db, lookupKey: string, guesses: Guesses): Promise<never> {
  const retired = await selectRows(db, 'retiredKeys', { lookupKey }).executeTakeFirst();
  // Not a guess: a whole class may call with its old keys on the morning after its release.
  if (retired) throw refuse('unknown-key', `This key was replaced when ${retired.cause}.`);
  await guesses.add();
  throw refuse('unknown-key');
}
