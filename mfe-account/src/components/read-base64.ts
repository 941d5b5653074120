import { ApiError } from '@aerodeck/module-kit/request';

/** A file goes as its bytes: the server works out the encoding and the format. */
export async function readBase64(file: File, mostBytes?: number): Promise<string> {
  const start = mostBytes === undefined ? file : file.slice(0, mostBytes);
  const buffer = await start.arrayBuffer().catch(() => {
    // A browser refuses a file that was saved again after it had been chosen.
    throw new ApiError(0, `${file.name} could not be read. Please choose it again.`);
  });
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(''));
}
