import { findProduct, type Download } from '@aerodeck/shared-domain';
import type { Downloads } from '../downloads/read-downloads';
import type { Codes, Mail, Paragraph } from '../mail/mail';
import type { Shop } from '../shop';

export interface KeyGroup {
  title: string;
  keys: Codes['codes'];
  download: Download | undefined;
}

export function keysMail(
  shop: Shop,
  to: string,
  opening: string | string[],
  groups: KeyGroup[],
): Mail {
  const count = groups.flatMap(({ keys }) => keys).length;
  return {
    to,
    subject: count === 1 ? 'Your licence key' : 'Your licence keys',
    paragraphs: [
      ...[opening].flat(),
      ...groups.map(({ title, keys, download }) => ({ title, codes: keys, link: download })),
      ...intoAccount(shop, 'See your licences', '/licenses'),
    ],
  };
}

/** The reader may have bought as a guest. */
export function intoAccount(shop: Shop, label: string, path: string): Paragraph[] {
  return [
    { label, url: shop.shopUrl + path },
    { note: 'Sign in with this address, or sign up with it if you have no account yet.' },
  ];
}

/** A group has one link, which is its first licence's, unless that has a remark and another none. */
export function groupKeys(
  shop: Shop,
  downloads: Downloads,
  licences: readonly { id: string; product: string; key: string; remark?: string | false }[],
): KeyGroup[] {
  const groups = new Map<string, KeyGroup>();
  for (const licence of licences) {
    const { product, key, remark } = licence;
    const group = groups.get(product) ?? {
      title: findProduct(shop.everSold, product)?.title ?? product,
      download: downloads.inMail(
        licences.find((one) => one.product === product && !one.remark) ?? licence,
      ),
      keys: [],
    };
    group.keys.push(remark ? { code: key, remark } : key);
    groups.set(product, group);
  }
  return [...groups.values()];
}
