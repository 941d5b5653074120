import sample from '../../sample-shop/catalogue.json' with { type: 'json' };
import file from '../../sample-shop/shop.json' with { type: 'json' };
import type { Shopfront } from '../core/shop';

const { name, slug, tagline, introduction, colours, company } = file;
const { aircraft, platforms, ranges } = sample;
const listings = [...Object.values(ranges), ...aircraft.map(({ suite }) => suite)];
const pictures = [
  ...sample.products.map(({ image }) => image),
  ...listings.flatMap(({ gallery }) => gallery.map(({ picture }) => picture)),
];

/** The sample shop folder, as pages get it. */
export const testShop = {
  brand: {
    name,
    slug,
    tagline,
    introduction,
    colours,
    logo: { url: '/logo.svg', width: 30, height: 30 },
  },
  company: { name, address: company.address },
  aircraft,
  platforms,
  ranges,
  pictures: Object.fromEntries(pictures.map((picture) => [picture, `/${picture}.svg`])),
  pages: [],
} as unknown as Shopfront;
