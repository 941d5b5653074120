import { setImmediate as nextTurn } from 'node:timers/promises';

const chunkBytes = 16 * 1024;

/** Pauses between chunks, so that the shop answers other requests meanwhile. */
export async function* inChunks(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    yield bytes.subarray(start, start + chunkBytes);
    await nextTurn();
  }
}
