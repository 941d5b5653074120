import { createTransport, type Transporter } from 'nodemailer';

export interface MailOptions {
  smtpUrl: string;
  from: string;
}

const timeouts = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 10_000 };

/** One connection, opened for the first message. The outbox does the retrying. */
export function connectToSmtp(url: string): Transporter {
  return createTransport({ url, pool: true, maxConnections: 1, maxRequeues: 0, ...timeouts });
}

/** Connects and signs in, and sends nothing. Rejects with the server's reason. */
export async function checkMail(url: string): Promise<void> {
  await createTransport({ url, ...timeouts }).verify();
}

/** Amazon SES accepts any sender until it has the whole message, so only sending one tells. */
export async function sendTestMail({ smtpUrl: url, from }: MailOptions, to: string): Promise<void> {
  const text = 'The shop can send mail to this address. `aerodeck doctor` sent this message.';
  await createTransport({ url, ...timeouts }).sendMail({ from, to, subject: 'Test message', text });
}

/** In the message of every error that `concernsRecipient`. */
export const recipientRejected = 'recipients were rejected';

export function concernsRecipient(error: unknown): boolean {
  return (error as { command?: string }).command === 'RCPT TO';
}

/**
 * By the enhanced status of RFC 3463: no such mailbox or domain, or a disabled mailbox. A bare 5xx
 * is not enough, because a server also sends one when it objects to the shop's login or sender.
 */
export function isBadAddress(error: unknown): boolean {
  const { response = '' } = error as { response?: string };
  return concernsRecipient(error) && /^5\d\d[ -]5\.(1\.(1|2|3|6|10)|2\.1)\b/.test(response);
}
