import { findProduct, type Catalogue } from '@aerodeck/shared-domain';

export function addOnTitles(catalogue: Catalogue | undefined, keys: readonly string[]): string {
  return keys.map((key) => (catalogue && findProduct(catalogue, key))?.title ?? key).join(', ');
}
