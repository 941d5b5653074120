import type { Roster } from '@aerodeck/shared-domain';

/** Text is pasted, and bytes are uploaded. */
export function asRoster(source: string | Buffer): Roster {
  return typeof source === 'string' ? { text: source } : { file: source.toString('base64') };
}
