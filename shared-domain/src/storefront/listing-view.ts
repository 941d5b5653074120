import type { Listing, Product, Shopfront } from '@aerodeck/shared-domain';

export interface Picture {
  url: string;
  /** What it shows. */
  text: string;
  caption: string;
}

export interface Fact {
  name: string;
  value: string;
}

export interface ListingView extends Omit<Listing, 'gallery' | 'requirements'> {
  /** Such as B737 Suite. */
  name: string;
  /** Such as 737-800. */
  aircraft: string;
  pictures: Picture[];
  requirements: { title: string; facts: Fact[] }[];
}

export const factsOf = (record: Record<string, string>): Fact[] =>
  Object.entries(record).map(([name, value]) => ({ name, value }));

export const pictureOf = (shop: Shopfront, product: Product | undefined): string =>
  (product && shop.pictures[product.image]) ?? '';

interface Subject {
  name: string;
  aircraft: string;
  /** The product whose picture comes first. */
  shown: Product | undefined;
  /** Requirements beyond the listing's own. */
  platforms?: Shopfront['platforms'];
}

export function listingView(
  shop: Shopfront,
  { summary, description, features, questions, gallery, requirements }: Listing,
  { name, aircraft, shown, platforms = [] }: Subject,
): ListingView {
  const pictures = [
    { url: pictureOf(shop, shown), text: `The ${name} at work`, caption: '' },
    ...gallery.map(({ picture, caption }) => ({
      url: shop.pictures[picture] ?? '',
      text: caption || name,
      caption,
    })),
  ];
  return {
    name,
    aircraft,
    summary,
    description,
    features,
    questions,
    pictures: pictures.filter(({ url }) => url),
    requirements: [{ name: '', requirements }, ...platforms]
      .map((one) => ({ title: one.name, facts: factsOf(one.requirements) }))
      .filter(({ facts }) => facts.length > 0),
  };
}
