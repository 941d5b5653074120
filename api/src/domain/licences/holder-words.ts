import { spellings } from '@aerodeck/shared-domain/readers';

/**
 * A holder's name as it is searched: each word in each of its spellings. It is stored, because what
 * SQL makes of case and accents depends on the database's locale.
 */
export function holderWords(name: string | null): string | null {
  const words = spellings(name ?? '').flatMap((text) => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return [...new Set(words)].join(' ') || null;
}
