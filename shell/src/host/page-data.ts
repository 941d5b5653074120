import {
  brand,
  type Catalogue,
  type PublicSettings,
  type Shopfront,
} from '@aerodeck/shared-domain';

/** What the server sends beside the release. */
export interface PageData {
  catalogue: Catalogue;
  shop: Shopfront;
  settings: PublicSettings;
}

/** For the modules that import `brand`. */
export function shareBrand({ shop }: PageData): void {
  Object.assign(brand, { name: shop.brand.name, slug: shop.brand.slug });
}
