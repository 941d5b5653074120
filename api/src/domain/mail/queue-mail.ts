import { randomUUID } from 'node:crypto';
import { brand } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { anyOf, erased, secondsFromNow } from '../../platform/database/sql';
import { insertAll, updateRows } from '../schema/rows';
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

export async function requeueMail(db: Db, id: string): Promise<void> {
  const due = { status: 'waiting', retryAt: secondsFromNow(0) } as const;
  await updateRows(db, 'outbox', { id, status: ['waiting', 'refused'] }, due);
}

export async function dropMail(db: Db, id: string): Promise<void> {
  await db.deleteFrom('outbox').where('id', '=', id).execute();
}

/** Deletes a person's mail, and takes `mention`, a regular expression, out of what has yet to go. */
export async function eraseMail(
  db: Db,
  email: string,
  formerEmails: string[],
  mention: string,
): Promise<void> {
  await sql`delete from outbox
    where recipient = ${email} or (recipient = ${anyOf(formerEmails)} and status <> 'waiting')`.execute(
    db,
  );
  await sql`update outbox set body = ${erased(sql`body`, mention)}
    where status <> 'sent' and body ~* ${mention}`.execute(db);
}
