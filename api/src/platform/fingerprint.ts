import { createHash } from 'node:crypto';

/** Stands for all that a preview was worked out from, so that the change can carry it back. */
export function fingerprintOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}
