import { createHash } from 'node:crypto';

/** A Subresource Integrity value. */
export function integrityOf(bytes: Uint8Array | string): string {
  return `sha256-${createHash('sha256').update(bytes).digest('base64')}`;
}
