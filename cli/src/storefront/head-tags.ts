import { tag, type SiteContent } from '@aerodeck/federation/server';
import { colourVariables, type ShopData } from '@aerodeck/shared-domain/storefront';

/** The brand's colours, and what search engines and link previews read. */
export function headTags(
  { shop, settings }: ShopData,
  sharePicture: string | undefined,
  { title, description, content }: Parameters<SiteContent['head']>[0],
): string {
  const absolute = (path: string | undefined): string | undefined =>
    path && settings.shopUrl + path;
  const url = absolute(content?.canonical);
  // Link previews show no SVG.
  const image = absolute(
    /\.(png|jpe?g|webp|gif)$/.test(content?.picture ?? '') ? content?.picture : sharePicture,
  );
  const preview = { type: 'website', site_name: shop.brand.name, title, description, url, image };
  const colours = colourVariables(shop.brand).map((pair) => pair.join(':'));
  return [
    url
      ? tag('link', { rel: 'canonical', href: url })
      : tag('meta', { name: 'robots', content: 'noindex' }),
    ...Object.entries(preview).map(([name, value]) =>
      value ? tag('meta', { property: `og:${name}`, content: value }) : '',
    ),
    image ? tag('meta', { name: 'twitter:card', content: 'summary_large_image' }) : '',
    `<style>:root{${colours.join(';')}}</style>`,
  ].join('');
}
