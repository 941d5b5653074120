import { sql } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { drain, type Queue } from '../../platform/jobs/queue';
import {
  concernsRecipient,
  connectToSmtp,
  isBadAddress,
  type MailOptions,
} from '../../vendors/smtp/smtp';
import type { Row } from '../schema/rows';
import type { Shop } from '../shop';
import type { Paragraph } from './mail';
import { writeHtml } from './write-html';
import { paragraphsOf } from './write-text';

export const mailQueue: Queue = {
  table: 'outbox',
  waiting: sql`status = 'waiting'`,
  order: sql`batch_size, seq`,
};

/**
 * Empties the outbox. A crash between sending and noting it sends that one message again, under the
 * same Message-ID, by which mail programs drop the copy. Amazon SES replaces it.
 */
export async function sendDueMail(
  shop: Shop,
  { smtpUrl, from }: MailOptions,
  closing: AbortSignal,
): Promise<void> {
  const { db, log, brand } = shop;
  const smtp = connectToSmtp(smtpUrl);
  await drain(db, mailQueue, closing, {
    async work({ id, recipient, subject, body, paragraphs }: Row<'outbox'>) {
      const message = db.updateTable('outbox').where('id', '=', id);
      const to = { name: '', address: recipient };
      const described = (paragraphs as Paragraph[] | null) ?? paragraphsOf(body);
      const content = { subject, text: body, html: writeHtml(subject, described, shop) };
      try {
        await smtp.sendMail({ from, to, ...content, messageId: `<${id}@${brand.slug}>` });
      } catch (error) {
        // Only an address that the server rejects for good is given up.
        if (isBadAddress(error)) await message.set({ status: 'refused' }).execute();
        throw error;
      }
      await message
        .set({ status: 'sent', sentAt: secondsFromNow(0), body: '', lastError: null })
        .execute();
    },
    report: (mail, failure) => log.warn({ mail, ...failure }, 'Mail could not be sent'),
    stopsAll: (error) => !concernsRecipient(error),
  }).finally(() => smtp.close());
}
