import { brand } from '@aerodeck/shared-domain';
import type { Selectable } from 'kysely';
import { createTransport } from 'nodemailer';
import { secondsFromNow } from '../../platform/database/sql';
import { describeError } from '../../platform/describe-error';
import { retryAt } from '../../platform/jobs/retry-at';
import type { Db, Tables } from '../schema/tables';
import type { Shop } from '../shop';

export interface MailOptions {
  smtpUrl: string;
  from: string;
}

type Message = Selectable<Tables['outbox']>;

const timeoutMs = 10_000;
const leaseSeconds = 45;

/**
 * Empties the outbox. A crash between sending and noting it sends that one message again, under the
 * same Message-ID, by which mail programs drop the copy.
 */
export async function sendDueMail(
  shop: Shop,
  { smtpUrl, from }: MailOptions,
  closing: AbortSignal,
): Promise<void> {
  let message = await claimNext(shop.db);
  if (!message) return;
  const transport = createTransport({
    url: smtpUrl,
    pool: true,
    maxConnections: 1,
    // The outbox does the retrying.
    maxRequeues: 0,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
  try {
    for (; message; message = closing.aborted ? undefined : await claimNext(shop.db)) {
      try {
        await transport.sendMail({
          from,
          to: { name: '', address: message.recipient },
          subject: message.subject,
          text: message.body,
          messageId: `<${message.id}@${brand.slug}>`,
        });
      } catch (error) {
        await noteFailure(shop, message, error);
        if (!concernsRecipient(error)) return;
        continue;
      }
      await shop.db
        .updateTable('outbox')
        .set({ status: 'sent', sentAt: secondsFromNow(0), body: '', lastError: null })
        .where('id', '=', message.id)
        .execute();
    }
  } finally {
    transport.close();
  }
}

function claimNext(db: Db): Promise<Message | undefined> {
  const next = db
    .selectFrom('outbox')
    .select('id')
    .where('status', '=', 'waiting')
    .where('retryAt', '<=', secondsFromNow(0))
    .orderBy('seq')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('outbox')
    .set({ retryAt: secondsFromNow(leaseSeconds) })
    .where('id', '=', next)
    .returningAll()
    .executeTakeFirst();
}

function concernsRecipient(error: unknown): boolean {
  return (error as { command?: string }).command === 'RCPT TO';
}

/**
 * By the enhanced status of RFC 3463: no such mailbox or domain, or a disabled mailbox. A bare 5xx
 * is not enough, because a server also sends one when it objects to the shop's login or sender.
 */
function isBadAddress(error: unknown): boolean {
  const { response = '' } = error as { response?: string };
  return concernsRecipient(error) && /^5\d\d[ -]5\.(1\.(1|2|3|6|10)|2\.1)\b/.test(response);
}

/** Only an address that the server rejects for good is given up. All else waits. */
async function noteFailure(shop: Shop, message: Message, error: unknown): Promise<void> {
  const attempts = message.attempts + 1;
  const lastError = describeError(error);
  const status = isBadAddress(error) ? 'refused' : 'waiting';
  shop.log.warn({ mail: message.id, attempts, error: lastError }, 'Mail could not be sent');
  await shop.db
    .updateTable('outbox')
    .set({ status, attempts, lastError, retryAt: retryAt(attempts) })
    .where('id', '=', message.id)
    .execute();
}
