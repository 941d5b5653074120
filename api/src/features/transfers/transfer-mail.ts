import type { Transfer } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import type { Downloads } from '../../domain/downloads/read-downloads';
import { intoAccount, keysMail } from '../../domain/licences/keys-mail';
import type { Mail } from '../../domain/mail/queue-mail';
import type { Shop } from '../../domain/shop';
import { formatDay } from '../../platform/time';

export function offerMails(shop: Shop, { from, to, title, expiresAt }: Transfer): Mail[] {
  const lastDay = formatDay(new Date(expiresAt));
  return [
    {
      to,
      subject: 'A licence is being transferred to you',
      paragraphs: [
        `${displayAddress(from)} wants to transfer a licence of the ${title} to you.`,
        `The offer ends on ${lastDay}.`,
        ...intoAccount(shop, 'Accept or decline', '/licenses'),
      ],
    },
    {
      to: from,
      subject: 'You offered to transfer a licence',
      paragraphs: [
        `${displayAddress(to)} can accept your licence of the ${title} until ${lastDay}.`,
        'If you did not mean this, cancel the transfer before then.',
        { label: 'See your licences', url: `${shop.shopUrl}/licenses` },
      ],
    },
  ];
}

export function acceptedMails(
  shop: Shop,
  transfer: Transfer,
  key: string,
  downloads: Downloads,
): Mail[] {
  const { from, to, title, product, licenceId: id } = transfer;
  const download = downloads.inMail({ id, key, product });
  return [
    keysMail(shop, to, `The licence from ${displayAddress(from)} is now yours, with a new key.`, [
      { title, keys: [key], download },
    ]),
    {
      to: from,
      subject: 'Your licence has been transferred',
      paragraphs: [
        `${displayAddress(to)} has accepted your licence of the ${title}.`,
        'Your key no longer works, and that licence no longer renews at your expense.',
      ],
    },
  ];
}

export function cancelledMail({ from, to, title }: Transfer, by: string): Mail {
  return {
    to: by === from ? to : from,
    subject: 'A licence transfer was cancelled',
    paragraphs: [
      `${displayAddress(by)} has cancelled the transfer of the ${title}. It stays with ${displayAddress(from)}.`,
    ],
  };
}
