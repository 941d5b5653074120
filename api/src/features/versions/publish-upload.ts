import { createHash } from 'node:crypto';
import type { Version } from '../../domain/downloads/versions';
import type { Acting } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { selectRows, updateRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { inTurn, lockName } from '../../platform/database/take-turns';
import { storeDown } from '../../platform/files/file-store';
import { conflict, ProblemError } from '../../platform/http/problem';
import { findNamesake, nameTaken } from './check-version';
import { partCount, touchUpload, uploadGone } from './receive-part';
import { cancelUpload, historyDetail } from './remove-version';

/** Joins the parts, and publishes the file once it has been read back. It may be repeated. */
export async function publishUpload(shop: Shop, id: string, by: Acting): Promise<Version> {
  const upload = await touchUpload(shop, id);
  if (!upload) return published(await selectRows(shop.db, 'versions', { id }).executeTakeFirst());
  const receipts = Array.from({ length: partCount(upload) }, (_, index) => {
    const receipt = upload.receipts[index + 1];
    if (receipt !== undefined) return receipt;
    throw conflict('upload-incomplete', `Part ${index + 1} has not arrived.`);
  });
  await shop.files.join({ name: id, handle: upload.handle ?? '' }, receipts);
  try {
    return await publish(shop, upload, await readBack(shop, upload), by);
  } catch (error) {
    if (error instanceof ProblemError && error.status === 409) await cancelUpload(shop, id);
    throw error;
  }
}

function published(version: Version | undefined): Version {
  if (version?.state !== 'published') throw uploadGone();
  return version;
}

/** The parts came through several replicas, and the sum should be of what customers will get. */
async function readBack({ files }: Shop, upload: Version): Promise<string> {
  const hash = createHash('sha256');
  let size = 0;
  try {
    for await (const chunk of await files.read(upload.id)) {
      hash.update(chunk as Buffer);
      size += (chunk as Buffer).length;
    }
  } catch (error) {
    throw storeDown(error);
  }
  const sha256 = hash.digest('hex');
  if (size === upload.size && sha256 === (upload.sha256 ?? sha256)) return sha256;
  const detail = 'The file that arrived is not the one announced, so nothing was published.';
  throw conflict('wrong-checksum', `${detail} It may have changed while it was sent.`);
}

function publish(shop: Shop, { id }: Version, sha256: string, by: Acting): Promise<Version> {
  return inTurn(shop.db, async (tx) => {
    await lockName(tx, 'versions');
    const upload = await selectRows(tx, 'versions', { id }).forUpdate().executeTakeFirst();
    if (upload?.state !== 'uploading') return published(upload);
    const namesake = await findNamesake(shop, tx, upload);
    if (namesake) throw nameTaken(namesake);
    await updateRows(tx, 'versions', [id], { state: 'published', sha256, receipts: '{}' });
    const detail = historyDetail(upload);
    await recordHistory(tx, [{ ...by, at: shop.now(), kind: 'version-published', detail }]);
    return { ...upload, state: 'published', sha256 };
  });
}
