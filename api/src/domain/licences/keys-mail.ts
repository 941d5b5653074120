import { findProduct, type Download } from '@aerodeck/shared-domain';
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

export function groupKeys(
  shop: Shop,
  licences: readonly { product: string; key: KeyGroup['keys'][number] }[],
): KeyGroup[] {
  const groups = new Map<string, KeyGroup>();
  for (const { product, key } of licences) {
    const { title = product, download } = findProduct(shop.everSold, product) ?? {};
    const group = groups.get(product) ?? { title, download, keys: [] };
    group.keys.push(key);
    groups.set(product, group);
  }
  return [...groups.values()];
}
