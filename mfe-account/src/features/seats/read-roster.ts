import type { Roster } from '@aerodeck/module-kit/domain';
import { ApiError } from '@aerodeck/module-kit/request';
import { readBase64 } from '../../components/read-base64';

const maxBytes = 2 * 1024 * 1024;

export async function readRoster(source: string | File): Promise<Roster> {
  if (new Blob([source]).size > maxBytes) {
    throw new ApiError(
      0,
      'A roster can be up to 2 MB. Keep only the names and addresses, or split it.',
    );
  }
  return typeof source === 'string' ? { text: source } : { file: await readBase64(source) };
}
