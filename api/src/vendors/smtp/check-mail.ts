import { createTransport } from 'nodemailer';

const timeoutMs = 10_000;

/** Connects and signs in, and sends nothing. Rejects with the server's reason. */
export async function checkMail(smtpUrl: string): Promise<void> {
  await createTransport({
    url: smtpUrl,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  }).verify();
}
