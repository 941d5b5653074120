import type { Transfer } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { recordHistory } from '../../domain/history/record-history';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { queueMail } from '../../domain/mail/queue-mail';
import { inLedger, type Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { unlinkLicences } from '../../domain/subscriptions/links';
import { conflict } from '../../platform/http/problem';
import { checkTransferable } from './offer-licence';
import { readTransfer } from './read-transfers';
import { acceptedMails, cancelledMail } from './transfer-mail';

/** Add-ons and paid support are grants of the licence, so they follow it. Its renewal does not. */
export function acceptTransfer(shop: Shop, customer: string, id: string): Promise<Transfer> {
  return inLedger(shop.db, async (ledger) => {
    const transfer = await readTransfer(ledger, shop, customer, id);
    const { licenceId, from, to, status } = transfer;
    if (to !== customer)
      throw conflict('not-recipient', `Only ${displayAddress(to)} can accept this transfer.`);
    if (status === 'accepted') return transfer;
    if (status !== 'open') {
      const ended = status === 'expired' ? 'has expired' : 'was cancelled';
      throw conflict(
        `transfer-${status}`,
        `This offer ${ended}. Ask ${displayAddress(from)} for a new one.`,
      );
    }
    await checkTransferable(ledger, from, licenceId);

    const now = shop.now();
    await ledger
      .updateTable('licences')
      .set({ ownerEmail: to })
      .where('id', '=', licenceId)
      .execute();
    await unlinkLicences(ledger, [licenceId], now);
    const accepted = await close(ledger, transfer, 'accepted', now);
    const keys = await replaceKeys(ledger, [licenceId], 'the licence was transferred', now);
    const mails = [...keys.values()].flatMap((key) => acceptedMails(shop, transfer, key));
    await queueMail(ledger, shop, mails);
    return accepted;
  });
}

export function cancelTransfer(shop: Shop, customer: string, id: string): Promise<Transfer> {
  return inLedger(shop.db, async (ledger) => {
    const transfer = await readTransfer(ledger, shop, customer, id);
    if (transfer.status === 'accepted') {
      throw conflict('transfer-accepted', 'This transfer has been accepted and cannot be undone.');
    }
    if (transfer.status !== 'open') return transfer;
    await queueMail(ledger, shop, [cancelledMail(transfer, customer)]);
    return close(ledger, transfer, 'cancelled', shop.now());
  });
}

async function close(
  ledger: Ledger,
  transfer: Transfer,
  status: 'accepted' | 'cancelled',
  at: Date,
): Promise<Transfer> {
  const { id, licenceId, from, to } = transfer;
  await ledger.updateTable('transfers').set({ status }).where('id', '=', id).execute();
  const entry = { at, kind: `transfer-${status}`, licenceId, detail: { transferId: id } };
  await recordHistory(
    ledger,
    [from, to].map((email) => ({ ...entry, actor: 'customer', email })),
  );
  return { ...transfer, status };
}
