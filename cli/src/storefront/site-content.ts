import type { PageContent, Route, SiteContent } from '@aerodeck/federation/server';
import { frameView, type ShopData } from '@aerodeck/shared-domain/storefront';
import { LRUCache } from 'lru-cache';
import type { ShopFolder } from '../shop-folder/shop-folder';
import { headTags } from './head-tags';
import { noteLinkScript } from './note-link';
import { pageContent } from './page-content';
import { writeSitemap } from './sitemap';

/** What the page server needs to make the builds' HTML this shop's. */
export function siteContent(folder: ShopFolder, data: ShopData): SiteContent {
  const { shop } = data;
  const recent = new LRUCache<string, PageContent | 'missing', Route>({
    max: 500,
    memoMethod: (key, _stale, { context: route }) =>
      pageContent(folder, data, route, key.slice(key.indexOf(' ') + 1)),
  });
  return {
    values: { shop, view: frameView(data) },
    constants: { brand: { name: shop.brand.name, slug: shop.brand.slug } },
    routes: shop.pages.map(({ name, title }) => ({
      pattern: `/${name}`,
      module: 'shell',
      page: 'text',
      title,
    })),
    pageAt: (route, url) =>
      recent.memo(`${route.module}/${route.page}/${route.noindex} ${url}`, { context: route }),
    head: (page) => headTags(data, folder.sharePicture, page) + noteLinkScript,
    sitemap: (routes) => writeSitemap(folder, data, routes),
  };
}
