import { randomUUID } from 'node:crypto';
import { brand } from '@aerodeck/shared-domain';
import { insertAll } from '../schema/insert-all';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text. */
  paragraphs: string[];
}

/** Call it in the transaction that makes the news true: then both happen, or neither. */
export function queueMail(db: Db, shop: Shop, mails: readonly Mail[]): Promise<void> {
  const closing = `Questions? ${shop.supportUrl}\n${brand.name}\n`;
  const rows = mails.map(({ to, subject, paragraphs }) => ({
    id: randomUUID(),
    recipient: to,
    subject,
    body: [...paragraphs, closing].join('\n\n'),
  }));
  return insertAll(db, 'outbox', rows);
}
