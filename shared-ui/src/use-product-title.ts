import { findProduct } from '@aerodeck/shared-domain';
import { useCatalogue } from '@aerodeck/shared-domain/contract';

/** Names a product. One that has left the catalogue goes by its key. */
export function useProductTitle(): (key: string) => string {
  const catalogue = useCatalogue();
  return (key) => (catalogue && findProduct(catalogue, key)?.title) ?? key;
}
