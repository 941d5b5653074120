import { sql } from 'kysely';
import { emailOf } from '../../domain/customers/customers';
import { readDownloads } from '../../domain/downloads/read-downloads';
import { recordHistory } from '../../domain/history/record-history';
import { groupKeys, keysMail } from '../../domain/licences/keys-mail';
import { deviceCount } from '../../domain/licences/licence-state';
import { countOfflineDevices, explainKeptPlaces } from '../../domain/licences/offline-devices';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Member } from '../../domain/members/members';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { fingerprintOf } from '../../platform/fingerprint';
import { conflict } from '../../platform/http/problem';
import { accountOf, keysReplacedMail } from './member-mail';
import type { SeenKeys } from './schemas';
import { findMember, withMember, type Asker } from './with-member';

interface Seen {
  id: string;
  product: string;
  holder: string | null;
  devices: number;
  isOnOffer: boolean;
}

/** The licences whose present keys a former member could see. */
async function readSeen(db: Db, member: Member, now: Date): Promise<Seen[]> {
  const { accountId, state, since, wasAdmin } = member;
  if (state !== 'left') {
    throw conflict('still-a-member', 'Remove them first, or they would see the new keys too.');
  }
  const { rows } = await sql<Seen>`
    select id, product, ${emailOf('holderId')} as holder, ${deviceCount} as devices,
      exists (
        select from transfers where licence_id = licences.id and status = 'open' and expires_at > ${now}
      ) as is_on_offer
    from licences
    where owner_id = ${accountId} and standing <> 'revoked' and purchased_at <= ${since}
      and (kind = 'trainer' or ${wasAdmin})
      and not exists (select from retired_keys where licence_id = licences.id and retired_at >= ${since})
    order by seq
  `.execute(db);
  return rows;
}

async function summarise(db: Db, seen: Seen[], now: Date): Promise<SeenKeys> {
  const counts = {
    keys: seen.length,
    holders: seen.filter(({ holder }) => holder).length,
    devices: seen.reduce((sum, { devices }) => sum + devices, 0),
    offlineDevices: await countOfflineDevices(db, seen, now),
    transfers: seen.filter(({ isOnOffer }) => isOnOffer).length,
  };
  return { ...counts, fingerprint: fingerprintOf(counts) };
}

export async function previewSeenKeys(shop: Shop, asker: Asker, id: string): Promise<SeenKeys> {
  const member = await findMember(shop.db, shop.now(), asker, id, { least: 'admin' });
  const now = shop.now();
  return summarise(shop.db, await readSeen(shop.db, member, now), now);
}

export function replaceSeenKeys(
  shop: Shop,
  asker: Asker,
  id: string,
  fingerprint?: string,
): Promise<{ replaced: number }> {
  return withMember(shop, asker, id, { least: 'admin' }, async (tx, member) => {
    const at = shop.now();
    const seen = await readSeen(tx, member, at);
    // A repeat after a lost reply finds none, and is no fault.
    if (seen.length === 0) return { replaced: 0 };
    const present = await summarise(tx, seen, at);
    if (fingerprint !== undefined && fingerprint !== present.fingerprint) {
      const detail = 'The numbers have changed, so nothing was replaced. Please check them again.';
      throw conflict('plan-changed', detail);
    }
    const ids = seen.map((licence) => licence.id);
    const keys = await replaceKeys(tx, ids, 'someone left the account that owns it', at);
    const opening = `Your seat from ${accountOf(member)} has a new key, and the old one no longer works. Enter the new one on each of your devices.`;
    const downloads = await readDownloads(shop, tx);
    const mails = seen.flatMap(({ id: seat, product, holder }) => {
      const groups = groupKeys(shop, downloads, [{ id: seat, product, key: keys.get(seat) ?? '' }]);
      return holder ? keysMail(shop, holder, opening, groups) : [];
    });
    await queueMail(tx, shop, mails);
    const kept = explainKeptPlaces(present.offlineDevices);
    await queueMail(tx, shop, [keysReplacedMail(shop, member, asker.person.email, kept)]);
    const { accountId: customerId, email } = member;
    const entry = { at, kind: 'key-replaced', customerId, detail: { email } };
    await recordHistory(
      tx,
      ids.map((licenceId) => ({ ...entry, actor: 'customer', licenceId })),
    );
    return { replaced: ids.length };
  });
}
