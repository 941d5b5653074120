import { updateRows } from '../schema/rows';
import type { Locked } from '../schema/tables';

/** A trainer's monthly and annual plans are two products, and a seat is of the one last paid for. */
export async function setProduct(
  tx: Locked,
  ids: readonly string[],
  { product, title }: { product: string; title: string },
): Promise<void> {
  await updateRows(tx, 'licences', ids, { product, title });
}
