import type { Transfer } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import type { Customer } from '../../domain/customers/customers';
import { selectRows, type Row } from '../../domain/schema/rows';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { outOfDate } from '../../platform/http/problem';
import { listTransfers, type TransferRow } from './read-transfers';

export type Goods = Pick<Transfer, 'addOns' | 'paidUntil'>;

/** A licence that has gained since, as by a renewal, still has all that was shown. */
export function checkGoods(offer: Goods, shown: Goods): void {
  if (shown.addOns.some((addOn) => !offer.addOns.includes(addOn))) {
    throw outOfDate('The licence has lost an add-on since. The offer is still open.');
  }
  if (new Date(offer.paidUntil) < new Date(shown.paidUntil)) {
    throw outOfDate('The licence’s support now ends earlier. The offer is still open.');
  }
}

/** Accepting again succeeds only while "it is yours" is true. */
export async function checkStillAccepted(db: Db, transfer: TransferRow): Promise<void> {
  const { ownerId, standing } = await readLicence(db, transfer);
  const before = 'You accepted this offer earlier';
  if (ownerId !== transfer.toId) throw outOfDate(`${before}, but the licence is no longer yours.`);
  if (standing !== 'good') throw outOfDate(`${before}, but the licence is now ${standing}.`);
}

/**
 * Backing out of an offer that has ended succeeds, unless a later one has taken its place. The
 * recipient learns nothing of offers to others.
 */
export async function checkStillOff(
  db: Db,
  shop: Shop,
  transfer: TransferRow,
  party: Customer,
): Promise<void> {
  const ended = 'This offer had already ended';
  const isSeller = party.id === transfer.fromId;
  const owns = (await readLicence(db, transfer)).ownerId === party.id;
  if (owns !== isSeller) {
    throw outOfDate(`${ended}, and the licence is ${owns ? 'now' : 'no longer'} yours.`);
  }
  const { incoming, outgoing } = await listTransfers({ ...shop, db }, party);
  const later = [...incoming, ...outgoing].find((one) => one.licenceId === transfer.licenceId);
  if (later) {
    throw outOfDate(`${ended}, and a new one to ${displayAddress(later.to)} is open.`);
  }
}

function readLicence(db: Db, { licenceId: id }: TransferRow): Promise<Row<'licences'>> {
  return selectRows(db, 'licences', { id }).executeTakeFirstOrThrow();
}
