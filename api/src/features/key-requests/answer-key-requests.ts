import { sql } from 'kysely';
import { idAt } from '../../domain/customers/customers';
import { readDownloads } from '../../domain/downloads/read-downloads';
import { groupKeys, keysMail } from '../../domain/licences/keys-mail';
import { licenceStatus, selectLicences } from '../../domain/licences/licence-state';
import {
  forgetKeyRequests,
  forgetOldKeyRequests,
  takeKeyRequest,
} from '../../domain/mail/key-requests';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';

export async function answerKeyRequests(shop: Shop, closing: AbortSignal): Promise<void> {
  await forgetOldKeyRequests(shop.db);
  for (let more = true; more && !closing.aborted;) {
    more = await shop.db.transaction().execute(async (tx) => {
      const email = await takeKeyRequest(tx);
      if (email) await mailKeys(tx, shop, email);
      return email !== undefined;
    });
  }
}

/** An address without keys is sent nothing and is not kept, since anyone may have typed it. */
async function mailKeys(tx: Db, shop: Shop, email: string): Promise<void> {
  const licences = await selectLicences(tx)
    .where(sql<boolean>`${idAt(email)} in (licences.owner_id, licences.holder_id)`)
    .where('licences.standing', '<>', 'revoked')
    .orderBy('licences.seq')
    .execute();
  if (licences.length === 0) return forgetKeyRequests(tx, [email]);

  const keys = licences.map((licence) => {
    const { id, product, key, ownerEmail, holderId } = licence;
    const status = licenceStatus(licence, shop.now());
    const isAssigned = holderId !== null && ownerEmail === email && licence.holderEmail !== email;
    const remark = status !== 'active' ? status : isAssigned && 'assigned to a student';
    return { id, product, key, remark };
  });
  const opening =
    'Someone asked us to send the keys of this address again. They have not changed, and went to nobody else. If it was not you, you need do nothing.';
  const groups = groupKeys(shop, await readDownloads(shop, tx), keys);
  await queueMail(tx, shop, [keysMail(shop, email, opening, groups)]);
}
