import { findProduct } from '@aerodeck/module-kit/domain';
import { useCatalogue } from '@aerodeck/module-kit';

/** Names a product. One that has left the catalogue goes by its key. */
export function useProductTitle(): (key: string) => string {
  const catalogue = useCatalogue();
  return (key) => (catalogue && findProduct(catalogue, key)?.title) ?? key;
}
