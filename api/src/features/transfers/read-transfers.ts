import { findProduct, type Transfer, type TransferList } from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { emailOf, type Customer } from '../../domain/customers/customers';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { notFound } from '../../platform/http/problem';

export type TransferRow = Transfer & { fromId: string; toId: string };

/** The customer's open offers, made and received. */
export async function listTransfers(shop: Shop, { id }: Customer): Promise<TransferList> {
  const isOpen = sql<boolean>`${id} in (from_id, to_id) and status = 'open' and expires_at > ${shop.now()}`;
  const open = await select(shop.db, shop, isOpen);
  return {
    incoming: open.filter(({ toId }) => toId === id),
    outgoing: open.filter(({ fromId }) => fromId === id),
  };
}

export async function readTransfer(
  db: Db,
  shop: Shop,
  party: Customer,
  id: string,
): Promise<TransferRow> {
  const [row] = await select(
    db,
    shop,
    sql`${party.id} in (from_id, to_id) and transfers.id = ${id}`,
  );
  if (!row) throw notFound('transfer');
  return row;
}

async function select(db: Db, shop: Shop, which: RawBuilder<boolean>): Promise<TransferRow[]> {
  const rows = await db
    .selectFrom('transfers')
    .innerJoin('licences', 'licences.id', 'transfers.licenceId')
    .selectAll('transfers')
    .select([emailOf('fromId').as('from'), emailOf('toId').as('to')])
    .select(['product', 'title', 'addOns', 'paidUntil'])
    .where(which)
    .orderBy('expiresAt', 'desc')
    .execute();
  return rows.map((row) => ({
    ...row,
    status: row.status === 'open' && row.expiresAt <= shop.now() ? 'expired' : row.status,
    title: findProduct(shop.everSold, row.product)?.title ?? row.title,
    paidUntil: row.paidUntil.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
  }));
}
