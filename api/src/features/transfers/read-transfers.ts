import { findProduct, type Transfer, type TransferList } from '@aerodeck/shared-domain';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { notFound } from '../../platform/http/problem';

/** The customer's open offers, made and received. */
export async function listTransfers(shop: Shop, customer: string): Promise<TransferList> {
  const open = await findTransfers(shop.db, shop, customer);
  return {
    incoming: open.filter(({ to }) => to === customer),
    outgoing: open.filter(({ from }) => from === customer),
  };
}

export async function readTransfer(
  db: Db,
  shop: Shop,
  customer: string,
  id: string,
): Promise<Transfer> {
  const [transfer] = await findTransfers(db, shop, customer, id);
  if (!transfer) throw notFound('transfer');
  return transfer;
}

async function findTransfers(db: Db, shop: Shop, party: string, id?: string): Promise<Transfer[]> {
  const now = shop.now();
  const query = db
    .selectFrom('transfers')
    .innerJoin('licences', 'licences.id', 'transfers.licenceId')
    .select(['transfers.id', 'status', 'fromEmail as from', 'toEmail as to', 'expiresAt'])
    .select(['licenceId', 'product', 'title', 'addOns', 'paidUntil'])
    .where(({ or, eb }) => or([eb('fromEmail', '=', party), eb('toEmail', '=', party)]))
    .orderBy('expiresAt', 'desc');
  const chosen = id
    ? query.where('transfers.id', '=', id)
    : query.where('status', '=', 'open').where('expiresAt', '>', now);
  return (await chosen.execute()).map((row) => ({
    ...row,
    status: row.status === 'open' && row.expiresAt <= now ? 'expired' : row.status,
    title: findProduct(shop.catalogue, row.product)?.title ?? row.title,
    paidUntil: row.paidUntil.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
  }));
}
