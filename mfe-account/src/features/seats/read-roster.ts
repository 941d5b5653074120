import type { Roster } from '@aerodeck/module-kit/domain';
import { ApiError } from '@aerodeck/module-kit/request';

const maxBytes = 2 * 1024 * 1024;

/** A file goes as its bytes: the server works out the encoding and the format. */
export async function readRoster(source: string | File): Promise<Roster> {
  if (new Blob([source]).size > maxBytes) {
    throw new ApiError(
      0,
      'A roster can be up to 2 MB. Keep only the names and addresses, or split it.',
    );
  }
  if (typeof source === 'string') return { text: source };
  const buffer = await source.arrayBuffer().catch(() => {
    // A browser refuses a file that was saved again after it had been chosen.
    throw new ApiError(0, `${source.name} could not be read. Please choose it again.`);
  });
  const characters = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte));
  return { file: btoa(characters.join('')) };
}
