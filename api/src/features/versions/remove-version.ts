import type { Version } from '../../domain/downloads/versions';
import type { Acting } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { selectRows, updateRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { secondsFromNow } from '../../platform/database/sql';
import { inTurn } from '../../platform/database/take-turns';
import { notFound } from '../../platform/http/problem';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import { uploadLimits } from './schemas';

export function historyDetail({ name, products }: Version): Record<string, string> {
  return { what: `${name} for ${products.join(', ')}` };
}

/** Its file goes too, which also ends the links that S3 serves by itself. */
export async function withdrawVersion(shop: Shop, id: string, by: Acting): Promise<Version> {
  const withdrawn = await inTurn(shop.db, async (tx) => {
    const version = await selectRows(tx, 'versions', { id, state: ['published', 'withdrawn'] })
      .forUpdate()
      .executeTakeFirst();
    if (!version) throw notFound('version');
    if (version.state === 'withdrawn') return version;
    await updateRows(tx, 'versions', [id], { state: 'withdrawn' });
    const detail = historyDetail(version);
    await recordHistory(tx, [{ ...by, at: shop.now(), kind: 'version-withdrawn', detail }]);
    return { ...version, state: 'withdrawn' as const };
  });
  await sweepSoon(shop);
  return withdrawn;
}

export async function cancelUpload(shop: Shop, id: string): Promise<void> {
  await updateRows(shop.db, 'versions', { id, state: 'uploading' }, { state: 'abandoned' });
  await sweepSoon(shop);
}

/** If the store is down, the job tries again. */
const sweepSoon = (shop: Shop): Promise<void> => waitAtMost(5000, sweepFiles(shop));

/** Removes the files of withdrawn versions, and of uploads that were cancelled or cut off. */
export async function sweepFiles({ db, files }: Shop): Promise<void> {
  await db
    .updateTable('versions')
    .set({ state: 'abandoned' })
    .where('state', '=', 'uploading')
    .where('touchedAt', '<', secondsFromNow(-60 * uploadLimits.idleMinutes))
    .execute();
  const unwanted = await selectRows(db, 'versions', { state: ['abandoned', 'withdrawn'] })
    .where('handle', 'is not', null)
    .execute();
  for (const { id, handle, state } of unwanted) {
    await files.remove({ name: id, handle: handle ?? '' });
    if (state === 'withdrawn') await updateRows(db, 'versions', [id], { handle: null });
    else await db.deleteFrom('versions').where('id', '=', id).execute();
  }
}
