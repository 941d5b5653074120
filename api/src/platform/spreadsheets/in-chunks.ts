import { setImmediate as nextTurn } from 'node:timers/promises';

// csv-parse is so slow on rows of uneven width that a larger chunk of them would be felt.
const chunkBytes = 4 * 1024;

/** Pauses between chunks, so that the shop answers other requests meanwhile. */
export async function* inChunks(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    yield bytes.subarray(start, start + chunkBytes);
    await nextTurn();
  }
}
