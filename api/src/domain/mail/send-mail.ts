import { brand } from '@aerodeck/shared-domain';
import { sql, type Selectable } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { describeError } from '../../platform/describe-error';
import { drain, type Queue } from '../../platform/jobs/queue';
import {
  concernsRecipient,
  connectToSmtp,
  isBadAddress,
  type MailOptions,
} from '../../vendors/smtp/smtp';
import type { Tables } from '../schema/tables';
import type { Shop } from '../shop';

export const mailQueue: Queue = {
  table: 'outbox',
  waiting: sql`status = 'waiting'`,
  order: sql`seq`,
};

/**
 * Empties the outbox. A crash between sending and noting it sends that one message again, under the
 * same Message-ID, by which mail programs drop the copy.
 */
export async function sendDueMail(
  { db, log }: Shop,
  { smtpUrl, from }: MailOptions,
  closing: AbortSignal,
): Promise<void> {
  const smtp = connectToSmtp(smtpUrl);
  await drain(db, mailQueue, closing, {
    async work({ id, recipient, subject, body }: Selectable<Tables['outbox']>) {
      const message = db.updateTable('outbox').where('id', '=', id);
      const to = { name: '', address: recipient };
      try {
        await smtp.sendMail({ from, to, subject, text: body, messageId: `<${id}@${brand.slug}>` });
      } catch (error) {
        // Only an address that the server rejects for good is given up.
        if (isBadAddress(error)) await message.set({ status: 'refused' }).execute();
        throw error;
      }
      await message
        .set({ status: 'sent', sentAt: secondsFromNow(0), body: '', lastError: null })
        .execute();
    },
    failed({ id, attempts }, error) {
      log.warn(
        { mail: id, attempts: attempts + 1, error: describeError(error) },
        'Mail could not be sent',
      );
      return concernsRecipient(error);
    },
  }).finally(() => smtp.close());
}
