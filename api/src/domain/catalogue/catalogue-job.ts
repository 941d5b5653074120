import { CatalogueGateway } from '../../vendors/paddle/catalogue-gateway';
import type { PaddleOptions } from '../../vendors/paddle/connection';
import type { Shop } from '../shop';
import { renameAtPaddle } from './paddle-names';
import { keepProducts } from './sold-products';

/** Follows up the edits that need no new price, and so no sync. Its first success is its last run. */
export function catalogueJob(
  options: PaddleOptions,
): (shop: Shop, closing: AbortSignal) => Promise<void> {
  // The next run waits out a rate limit, so that this one never holds up a shutdown.
  const paddle = new CatalogueGateway(options, 0);
  let isDone = false;
  return async ({ db, catalogue, brand, log }, closing) => {
    if (isDone) return;
    await keepProducts(db, catalogue);
    const renames = await renameAtPaddle({ db, catalogue, brandName: brand.name, paddle, closing });
    if (renames.length > 0) log.info({ count: renames.length }, 'Names at Paddle were updated');
    isDone = true;
  };
}
