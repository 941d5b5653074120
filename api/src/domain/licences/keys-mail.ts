import type { Download } from '@aerodeck/shared-domain';
import type { Mail } from '../mail/queue-mail';
import type { Shop } from '../shop';

export interface KeyGroup {
  title: string;
  keys: string[];
  download: Download | undefined;
}

export function keysMail(shop: Shop, to: string, opening: string, groups: KeyGroup[]): Mail {
  const count = groups.flatMap(({ keys }) => keys).length;
  return {
    to,
    subject: count === 1 ? 'Your licence key' : 'Your licence keys',
    paragraphs: [
      opening,
      ...groups.map(({ title, keys, download }) =>
        [title, ...keys.map((key) => `  ${key}`)]
          .concat(download ? `${download.label}: ${download.url}` : [])
          .join('\n'),
      ),
      `Sign up or sign in with this address to see your licences at any time:\n${shop.shopUrl}/licenses`,
    ],
  };
}
