import type { AddressInfo } from 'node:net';
import PostalMime from 'postal-mime';
import { SMTPServer, type SMTPServerDataStream, type SMTPServerSession } from 'smtp-server';
import type { Faults } from '../faults';
import type { Inbox } from './inbox';

const maximumBytes = 10 * 1024 * 1024;

export interface Smtp {
  url: string;
  close(): Promise<void>;
}

function smtpError(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}

/** Takes mail for any address into the inbox, and sends none on. */
export async function startSmtp(port: number, inbox: Inbox, fault: Faults['mail']): Promise<Smtp> {
  const unverified = new WeakSet<SMTPServerSession>();

  async function receive(stream: SMTPServerDataStream, session: SMTPServerSession): Promise<void> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream) if (!stream.sizeExceeded) chunks.push(chunk as Buffer);
    if (stream.sizeExceeded) throw smtpError(552, 'The sandbox takes mail of up to 10 MB');
    // Like Amazon SES, only once it has the whole message.
    if (unverified.delete(session)) throw smtpError(554, 'Message rejected: sender not verified');
    const { subject = '', text, html } = await PostalMime.parse(Buffer.concat(chunks));
    for (const { address } of session.envelope.rcptTo) {
      inbox.receive({ to: address, subject, text: text ?? html ?? '', html });
    }
  }

  const server = new SMTPServer({
    size: maximumBytes,
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    // A client that pools connections would never meet a fault that struck only on connecting.
    onMailFrom(_address, session, done) {
      void fault.meet().then(({ mode }) => {
        if (mode === 'unverified') unverified.add(session);
        done(mode === 'down' ? smtpError(421, "The sandbox's mail server is down") : undefined);
      });
    },
    onData(stream, session, done) {
      receive(stream, session).then(() => done(), done);
    },
  });
  await new Promise<void>((resolve, reject) => {
    // The listener stays: a client that hangs up is an error event too, and harms nothing.
    server.on('error', reject);
    server.listen(port, '127.0.0.1', resolve);
  });
  return {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
