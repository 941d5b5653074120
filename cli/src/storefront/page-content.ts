import type { PageContent, Route } from '@aerodeck/federation/server';
import { findProduct } from '@aerodeck/shared-domain';
import {
  demoView,
  homeView,
  inHtml,
  readChoices,
  requirementsView,
  suiteView,
  trainerView,
  type ShopData,
} from '@aerodeck/shared-domain/storefront';
import type { ShopFolder } from '../shop-folder/shop-folder';
import { productData } from './product-data';

export const configurators = { suite: suiteView, trainer: trainerView };

/** What the shop says at an address: the view for its gaps, and what search engines read. */
export function pageContent(
  folder: ShopFolder,
  data: ShopData,
  route: Route,
  url: string,
): PageContent | 'missing' {
  const [path = '', ...query] = url.split('?');
  const [, first = '', second] = path.split('/').map(decodeURIComponent);
  const isListed = !route.noindex && !/[:*]/.test(route.pattern);
  const plain = { key: '', canonical: isListed ? route.pattern : undefined };

  switch (`${route.module} ${route.page}`) {
    case 'catalogue home': {
      const view = homeView(data);
      return { ...plain, title: view.title, values: { view } };
    }
    case 'catalogue suite':
    case 'catalogue trainer':
      return configurator(data, route.page as 'suite' | 'trainer', second, query.join('?'));
    case 'catalogue windows-requirements':
    case 'catalogue ios-requirements': {
      const view = requirementsView(data, route.page === 'ios-requirements' ? 'ios' : 'win');
      return view ? { ...plain, values: { view } } : 'missing';
    }
    case 'catalogue buy': {
      const product = findProduct(data.catalogue, second ?? '');
      if (!product) return plain;
      const description = `${product.title}: what it costs today, and when it renews.`;
      const picture = data.shop.pictures[product.image];
      return { key: product.key, title: product.title, description, picture };
    }
    case 'shell demo':
      return { ...plain, values: { view: demoView(data) } };
    case 'shell text': {
      const page = folder.pages.get(first.toLowerCase());
      if (!page) return 'missing';
      const { name, title, description, html } = page;
      const { catalogue, shop, settings } = data;
      const pages = shop.pages.map((one) => (one.name === name ? { ...one, html } : one));
      const carried = { catalogue, shop: { ...shop, pages }, settings };
      return { ...plain, title, description, values: { view: page }, data: carried };
    }
    default:
      return plain;
  }
}

function configurator(
  data: ShopData,
  range: keyof typeof configurators,
  aircraft: string | undefined,
  search: string,
): PageContent {
  const view = configurators[range](data, inHtml(readChoices(aircraft || undefined, search)));
  // The page's own script says what is wrong.
  if (!view) return { key: '' };
  const { address, title, listing, canonical } = view;
  const products = data.catalogue.products.filter(
    (one) => one.kind === range && one.aircraft === (view.choices.aircraft ?? one.aircraft),
  );
  return {
    key: address,
    values: { view },
    title,
    description: `${listing.name}. ${listing.summary}`.trim(),
    picture: listing.pictures[0]?.url,
    ...(products.length > 0 && { canonical, tail: productData(data, view, products) }),
  };
}
