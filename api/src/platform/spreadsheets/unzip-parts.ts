import { setImmediate as nextTurn } from 'node:timers/promises';
import { Unzip, UnzipInflate } from 'fflate';
import { tooManyBytes, unreadable } from './sheet';

const maxParts = 2000;
const stepBytes = 8192;

/**
 * A workbook's XML parts by their paths. It counts the bytes as they come out, because the sizes
 * that an archive declares may be false.
 */
export async function unzipParts(bytes: Buffer, limit: number): Promise<Map<string, Buffer>> {
  const parts = new Map<string, Buffer>();
  let [size, count] = [0, 0];
  let failure: Error | undefined;
  const archive = new Unzip((file) => {
    if (++count > maxParts)
      failure = unreadable('The workbook has too many parts. Save it as CSV.');
    if (failure || !/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) return void (failure = error);
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += stepBytes) {
    archive.push(bytes.subarray(start, start + stepBytes), start + stepBytes >= bytes.length);
    if (failure) throw failure;
    if (size > limit) throw tooManyBytes(limit, ' once unzipped');
    await nextTurn();
  }
  return parts;
}
