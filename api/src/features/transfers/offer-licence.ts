import type { Transfer, TransferRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { customerAt, emailOf, type Customer } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import { recordHistory } from '../../domain/history/record-history';
import { closeTransfers, openTransfer } from '../../domain/licences/transfers';
import { queueMail } from '../../domain/mail/queue-mail';
import { selectRows, type Row } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { conflict, notFound, outOfDate } from '../../platform/http/problem';
import { addDays } from '../../platform/time';
import { readTransfer } from './read-transfers';
import { offerMails } from './transfer-mail';

const offerDays = 14;

/** Repeating an open offer gives that offer back, and sends no more mail. */
export function offerLicence(
  shop: Shop,
  owner: Customer,
  { licenceId, email: to, key }: TransferRequest,
): Promise<Transfer> {
  return inTurn(shop.db, async (db) => {
    const { id: toId } = await customerAt(db, to);
    const tx = await lockCustomers(db, [owner.id]);
    const licence = await checkTransferable(tx, owner.id, licenceId);
    if (key !== undefined && key !== licence.key) throw outOfDate('The licence has a new key.');
    if (toId === owner.id) throw conflict('own-address', 'That is your own address.');
    const now = shop.now();
    await closeTransfers(tx, sql`licence_id = ${licenceId} and expires_at <= ${now}`, 'expired');
    const open = await selectRows(tx, 'transfers', { licenceId, status: 'open' })
      .select(emailOf('toId').as('toEmail'))
      .executeTakeFirst();
    if (open?.toEmail === to) return readTransfer(tx, shop, owner, open.id);
    if (open) {
      const detail = `This licence is on offer to ${displayAddress(open.toEmail)}. Cancel that transfer first.`;
      throw conflict('already-offered', detail);
    }

    const expiresAt = addDays(now, offerDays);
    const id = await openTransfer(tx, { licenceId, fromId: owner.id, toId, expiresAt });
    const transfer = await readTransfer(tx, shop, owner, id);
    await queueMail(tx, shop, offerMails(shop, transfer));
    const entry = { at: now, customerId: owner.id, licenceId, detail: { transferId: id } };
    await recordHistory(tx, [{ ...entry, kind: 'transfer-offered', actor: 'customer' }]);
    return transfer;
  });
}

export async function checkTransferable(
  tx: Locked,
  ownerId: string,
  id: string,
): Promise<Row<'licences'>> {
  const licence = await selectRows(tx, 'licences', { id, ownerId }).executeTakeFirst();
  if (!licence) throw notFound('licence');
  if (licence.kind !== 'suite') {
    throw conflict('not-transferable', 'Only a Suite licence can be transferred.');
  }
  if (licence.standing !== 'good') {
    const detail = `This licence is ${licence.standing}, so it cannot be transferred.`;
    throw conflict('licence-not-active', detail);
  }
  return licence;
}
