import { scriptJson } from '@aerodeck/federation/server';
import type { Product } from '@aerodeck/shared-domain';
import { dueToday, type ConfiguratorView, type ShopData } from '@aerodeck/shared-domain/storefront';

/** A product page as schema.org describes it. Each price is what one licence costs today. */
export function productData(data: ShopData, view: ConfiguratorView, products: Product[]): string {
  const { brand } = data.shop;
  const absolute = (path: string): string => data.settings.shopUrl + path;
  const euros = (cents: number): string => (cents / 100).toFixed(2);
  const totals = products.map((product) => dueToday(data, product));
  const terms = {
    priceCurrency: 'EUR',
    availability: 'https://schema.org/InStock',
    url: absolute(view.canonical),
  };
  const [lowPrice, highPrice] = [Math.min(...totals), Math.max(...totals)].map(euros);
  const offers =
    products.length === 1
      ? { '@type': 'Offer', sku: products[0]?.key, price: lowPrice, ...terms }
      : { '@type': 'AggregateOffer', lowPrice, highPrice, offerCount: products.length, ...terms };
  return `<script type="application/ld+json">${scriptJson({
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: `${brand.name} ${view.listing.name}`,
    description: view.listing.summary,
    image: view.listing.pictures.map(({ url }) => absolute(url)),
    brand: { '@type': 'Brand', name: brand.name },
    offers,
  })}</script>`;
}
