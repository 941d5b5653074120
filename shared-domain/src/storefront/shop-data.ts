import {
  formatPrice,
  type Catalogue,
  type PublicSettings,
  type Shopfront,
} from '@aerodeck/shared-domain';

/** What a view is made from. */
export interface ShopData {
  catalogue: Catalogue;
  shop: Shopfront;
  settings: PublicSettings;
  price(cents: number): string;
}

/** A price as the HTML has it, before the reader's locale is known. */
export const htmlPrice = (cents: number): string => formatPrice(cents, 'en');
