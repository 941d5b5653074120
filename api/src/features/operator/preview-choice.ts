import { countOfflineDevices } from '../../domain/licences/offline-devices';
import type { Shop } from '../../domain/shop';
import { fingerprintOf } from '../../platform/fingerprint';
import { readChoice, type Choice } from './choose-licences';
import { planExtension } from './extend-licences';
import { isInUse } from './mail-keys';
import { readLicences } from './read-licences';
import type { ChoicePreview } from './schemas';
import type { Term } from './term';

/** What a change to these licences would touch and, given a term, when they would then end. */
export async function previewChoice(shop: Shop, request: Choice & Term): Promise<ChoicePreview> {
  const chosen = await readLicences(shop.db, shop, (await readChoice(shop, request)).named);
  const open = chosen.filter(isInUse);
  const hasTerm = request.days !== undefined || request.until !== undefined;
  const ends = hasTerm ? planExtension(open, request, shop.now()) : [];
  const days = ends.map(({ endsAt }) => endsAt.toISOString()).sort();
  const [first, last] = [days[0], days.at(-1)];
  return {
    licences: open.length,
    suspended: open.filter(({ restriction }) => restriction === 'suspended').length,
    renewing: open.filter(({ renews }) => renews).length,
    held: open.filter(({ holder }) => holder).length,
    devices: open.reduce((sum, { devices }) => sum + devices, 0),
    offlineDevices: await countOfflineDevices(shop.db, open, shop.now()),
    extendedUntil: first && last ? { first, last } : null,
    fingerprint: fingerprintOf(chosen),
  };
}
