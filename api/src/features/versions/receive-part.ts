import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import type { Version } from '../../domain/downloads/versions';
import type { Shop } from '../../domain/shop';
import { badRequest, ProblemError } from '../../platform/http/problem';
import { uploadLimits } from './schemas';

const { partBytes, idleMinutes } = uploadLimits;

export const partCount = ({ size }: Version): number => Math.ceil(size / partBytes);

export const uploadGone = (): ProblemError =>
  new ProblemError(
    404,
    'upload-gone',
    `That upload is not open. It was finished, cancelled, or left for ${idleMinutes} minutes.`,
  );

/** Finds an upload that is open, and keeps it from being swept away. */
export function touchUpload({ db }: Shop, id: string): Promise<Version | undefined> {
  return db
    .updateTable('versions')
    .set({ touchedAt: sql`now()` })
    .where('id', '=', id)
    .where('state', '=', 'uploading')
    .returningAll()
    .executeTakeFirst();
}

/** A part may be sent again, in any order, and to any replica. */
export async function receivePart(
  shop: Shop,
  id: string,
  number: number,
  body: Readable | undefined,
): Promise<void> {
  const upload = await touchUpload(shop, id);
  if (!upload) throw uploadGone();
  if (number > partCount(upload)) {
    throw badRequest('wrong-part', `The last part of this file is number ${partCount(upload)}.`);
  }
  const offset = (number - 1) * partBytes;
  const length = Math.min(partBytes, upload.size - offset);
  const wrongLength = badRequest('wrong-part', `Part ${number} must have ${length} bytes.`);
  if (!body) throw wrongLength;

  const draft = { name: id, handle: upload.handle ?? '' };
  const bytes = exactly(length, body, wrongLength);
  const receipt = await shop.files.writePart(draft, { number, offset, length }, bytes);
  const { numUpdatedRows } = await shop.db
    .updateTable('versions')
    .set({
      receipts: sql`receipts || jsonb_build_object(${String(number)}::text, ${receipt}::text)`,
    })
    .where('id', '=', id)
    .where('state', '=', 'uploading')
    .executeTakeFirstOrThrow();
  if (Number(numUpdatedRows) === 0) throw uploadGone();
}

async function* exactly(length: number, body: Readable, fault: Error): AsyncGenerator<Buffer> {
  let left = length;
  try {
    // Destroying the request would hang up before the sender has heard what went wrong.
    for await (const chunk of body.iterator({ destroyOnReturn: false })) {
      left -= (chunk as Buffer).length;
      if (left < 0) break;
      yield chunk as Buffer;
    }
  } catch (error) {
    // The sender hung up, which is no fault of the shop's.
    throw body.errored ? fault : error;
  } finally {
    body.resume();
  }
  if (left !== 0) throw fault;
}
