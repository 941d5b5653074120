import { escapeHtml, type Route } from '@aerodeck/federation/server';
import type { ShopData } from '@aerodeck/shared-domain/storefront';
import type { ShopFolder } from '../shop-folder/shop-folder';
import { pageContent } from './page-content';

const aircraftPart = '/:aircraftType?';

/** Lists the canonical address of every page that has one, so the two never disagree. */
export function writeSitemap(folder: ShopFolder, data: ShopData, routes: Route[]): string {
  const codes = ['', ...data.shop.aircraft.map(({ code }) => `/${code}`)];
  const paths = routes.flatMap((route) =>
    codes.flatMap((code) => {
      const content = pageContent(folder, data, route, route.pattern.replace(aircraftPart, code));
      return content === 'missing' ? [] : (content.canonical ?? []);
    }),
  );
  const entries = [...new Set(paths)].map(
    (path) => `<url><loc>${escapeHtml(data.settings.shopUrl + path)}</loc></url>`,
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries,
    '</urlset>\n',
  ].join('\n');
}
