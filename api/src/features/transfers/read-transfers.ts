import { findProduct, type Transfer, type TransferList } from '@aerodeck/shared-domain';
import { emailOf, type Customer } from '../../domain/customers/customers';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { notFound } from '../../platform/http/problem';

export type TransferRow = Transfer & { fromId: string; toId: string };

/** The customer's open offers, made and received. */
export async function listTransfers(shop: Shop, customer: Customer): Promise<TransferList> {
  const open = await findTransfers(shop.db, shop, customer);
  return {
    incoming: open.filter(({ toId }) => toId === customer.id),
    outgoing: open.filter(({ fromId }) => fromId === customer.id),
  };
}

export async function readTransfer(
  db: Db,
  shop: Shop,
  customer: Customer,
  id: string,
): Promise<TransferRow> {
  const [transfer] = await findTransfers(db, shop, customer, id);
  if (!transfer) throw notFound('transfer');
  return transfer;
}

async function findTransfers(
  db: Db,
  shop: Shop,
  party: Customer,
  id?: string,
): Promise<TransferRow[]> {
  const now = shop.now();
  const query = db
    .selectFrom('transfers')
    .innerJoin('licences', 'licences.id', 'transfers.licenceId')
    .select([
      'transfers.id',
      'status',
      'fromId',
      'toId',
      emailOf('fromId').as('from'),
      emailOf('toId').as('to'),
      'expiresAt',
    ])
    .select(['licenceId', 'product', 'title', 'addOns', 'paidUntil'])
    .where(({ or, eb }) => or([eb('fromId', '=', party.id), eb('toId', '=', party.id)]))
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
