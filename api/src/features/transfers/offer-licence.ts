import { randomUUID } from 'node:crypto';
import type { Transfer, TransferRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { recordHistory } from '../../domain/history/record-history';
import { queueMail } from '../../domain/mail/queue-mail';
import { inLedger, type Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { conflict, notFound } from '../../platform/http/problem';
import { addDays } from '../../platform/time';
import { readTransfer } from './read-transfers';
import { offerMails } from './transfer-mail';

const offerDays = 14;

/** Repeating an open offer gives that offer back, and sends no more mail. */
export function offerLicence(
  shop: Shop,
  owner: string,
  { licenceId, email: to }: TransferRequest,
): Promise<Transfer> {
  return inLedger(shop.db, async (ledger) => {
    await checkTransferable(ledger, owner, licenceId);
    if (to === owner) throw conflict('own-address', 'That is your own address.');
    const now = shop.now();
    await ledger
      .updateTable('transfers')
      .set({ status: 'expired' })
      .where('licenceId', '=', licenceId)
      .where('status', '=', 'open')
      .where('expiresAt', '<=', now)
      .execute();
    const open = await ledger
      .selectFrom('transfers')
      .select(['id', 'toEmail'])
      .where('licenceId', '=', licenceId)
      .where('status', '=', 'open')
      .executeTakeFirst();
    if (open?.toEmail === to) return readTransfer(ledger, shop, owner, open.id);
    if (open) {
      const detail = `This licence is on offer to ${displayAddress(open.toEmail)}. Cancel that transfer first.`;
      throw conflict('already-offered', detail);
    }

    const id = randomUUID();
    const expiresAt = addDays(now, offerDays);
    await ledger
      .insertInto('transfers')
      .values({ id, licenceId, fromEmail: owner, toEmail: to, status: 'open', expiresAt })
      .execute();
    const transfer = await readTransfer(ledger, shop, owner, id);
    await queueMail(ledger, shop, offerMails(shop, transfer));
    const entry = { at: now, email: owner, licenceId, detail: { transferId: id } };
    await recordHistory(ledger, [{ ...entry, kind: 'transfer-offered', actor: 'customer' }]);
    return transfer;
  });
}

export async function checkTransferable(ledger: Ledger, owner: string, id: string): Promise<void> {
  const licence = await ledger
    .selectFrom('licences')
    .select(['kind', 'standing'])
    .where('id', '=', id)
    .where('ownerEmail', '=', owner)
    .executeTakeFirst();
  if (!licence) throw notFound('licence');
  if (licence.kind !== 'suite') {
    throw conflict('not-transferable', 'Only a Suite licence can be transferred.');
  }
  if (licence.standing !== 'good') {
    const detail = `This licence is ${licence.standing}, so it cannot be transferred.`;
    throw conflict('licence-not-active', detail);
  }
}
