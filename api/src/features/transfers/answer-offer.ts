import type { Transfer } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import type { Customer } from '../../domain/customers/customers';
import { withCustomerLock, type Whom } from '../../domain/customers/lock-customers';
import { readDownloads } from '../../domain/downloads/read-downloads';
import { recordHistory } from '../../domain/history/record-history';
import { setOwner } from '../../domain/licences/owners';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { closeTransfers } from '../../domain/licences/transfers';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { unlinkLicences } from '../../domain/subscriptions/links';
import { conflict } from '../../platform/http/problem';
import { checkGoods, checkStillAccepted, checkStillOff, type Goods } from './check-shown';
import { checkTransferable } from './offer-licence';
import { readTransfer, type TransferRow } from './read-transfers';
import { acceptedMails, cancelledMail } from './transfer-mail';

/** Add-ons and paid support are grants of the licence, so they follow it. Its renewal does not. */
export function acceptTransfer(
  shop: Shop,
  customer: Customer,
  id: string,
  shown?: Goods,
): Promise<Transfer> {
  return withCustomerLock(shop.db, bothSides(id), async (tx) => {
    const transfer = await readTransfer(tx, shop, customer, id);
    const { licenceId, from, fromId, to, toId, status } = transfer;
    if (toId !== customer.id)
      throw conflict('not-recipient', `Only ${displayAddress(to)} can accept this transfer.`);
    if (status === 'accepted') {
      await checkStillAccepted(tx, transfer);
      return transfer;
    }
    if (status !== 'open') {
      const ended = status === 'expired' ? 'has expired' : 'was cancelled';
      throw conflict(
        `transfer-${status}`,
        `This offer ${ended}. Ask ${displayAddress(from)} for a new one.`,
      );
    }
    await checkTransferable(tx, fromId, licenceId);
    if (shown) checkGoods(transfer, shown);

    const now = shop.now();
    await setOwner(tx, [licenceId], toId);
    await unlinkLicences(tx, [licenceId], now);
    const accepted = await close(tx, transfer, 'accepted', customer, now);
    const keys = await replaceKeys(tx, [licenceId], 'the licence was transferred', now);
    const downloads = await readDownloads(shop, tx);
    const mails = [...keys.values()].flatMap((key) =>
      acceptedMails(shop, transfer, key, downloads),
    );
    await queueMail(tx, shop, mails);
    return accepted;
  });
}

export function cancelTransfer(shop: Shop, customer: Customer, id: string): Promise<Transfer> {
  return withCustomerLock(shop.db, bothSides(id), async (tx) => {
    const transfer = await readTransfer(tx, shop, customer, id);
    if (transfer.status === 'accepted') {
      throw conflict('transfer-accepted', 'This transfer has been accepted and cannot be undone.');
    }
    if (transfer.status !== 'open') {
      await checkStillOff(tx, shop, transfer, customer);
      return transfer;
    }
    await queueMail(tx, shop, [cancelledMail(transfer, customer.email)]);
    return close(tx, transfer, 'cancelled', customer, shop.now());
  });
}

async function close(
  tx: Locked,
  transfer: TransferRow,
  status: 'accepted' | 'cancelled',
  by: Customer,
  at: Date,
): Promise<Transfer> {
  const { id, licenceId, fromId, toId } = transfer;
  await closeTransfers(tx, sql`id = ${id}`, status);
  const entry = { at, kind: `transfer-${status}`, licenceId, detail: { transferId: id } };
  await recordHistory(
    tx,
    [fromId, toId].map((customerId) => ({
      ...entry,
      actor: 'customer',
      customerId,
      // The other side knows the account, and is not told who its members are.
      ...(customerId !== by.id && { actorName: by.email }),
    })),
  );
  return { ...transfer, status };
}

function bothSides(id: string): Whom {
  return sql`select unnest(array[from_id, to_id]) from transfers where id = ${id}`;
}
