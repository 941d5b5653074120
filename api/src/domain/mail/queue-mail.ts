import { randomUUID } from 'node:crypto';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { anyOf, erased, secondsFromNow } from '../../platform/database/sql';
import { insertAll, updateRows } from '../schema/rows';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';
import type { Mail } from './mail';
import { writeText } from './write-text';

export type { Mail };

/**
 * Call it in the transaction that makes the news true: then both happen, or neither. Small batches
 * are sent before large ones, so a buyer's keys never wait for a school's 5,000 invitations.
 */
export async function queueMail(
  db: Db,
  shop: Shop,
  mails: readonly Mail[],
  batchSize = mails.length,
): Promise<void> {
  // What waits for the same people moves up too, or "seat released" could follow a newer key.
  await sql`update outbox set batch_size = ${batchSize} where id in (
    select id from outbox where recipient = ${anyOf(mails.map(({ to }) => to))}
      and status = 'waiting' and batch_size > ${batchSize}
    for update skip locked
  )`.execute(db);
  const rows = mails.map(({ to, subject, paragraphs }) => ({
    id: randomUUID(),
    recipient: to,
    subject,
    body: writeText(paragraphs, shop),
    paragraphs: JSON.stringify(paragraphs),
    batchSize,
  }));
  await insertAll(db, 'outbox', rows);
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
  // What waits for a former address may be for its next user, unless it names the present one.
  await sql`delete from outbox where recipient = ${email} or (recipient = ${anyOf(formerEmails)}
    and (status <> 'waiting' or strpos(body, ${displayAddress(email)}) > 0))`.execute(db);
  await sql`update outbox set body = ${erased(sql`body`, mention)}
    where status <> 'sent' and body ~* ${mention}`.execute(db);
}
