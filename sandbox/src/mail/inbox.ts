import { randomUUID } from 'node:crypto';
import { openJournal } from '../storage/journal';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html?: string;
}

export interface ReceivedMail extends Mail {
  id: string;
  receivedAt: string;
}

export interface Inbox {
  receive(mail: Mail): void;
  /** Oldest first. The address matches in any letter case. */
  list(to?: string): ReceivedMail[];
}

export function openInbox(path: string): Inbox {
  const mails = openJournal(path).table<ReceivedMail>('mail');
  return {
    receive(mail) {
      mails.put({ ...mail, id: randomUUID(), receivedAt: new Date().toISOString() });
    },
    list: (to) => mails.all().filter((mail) => !to || mail.to.toLowerCase() === to.toLowerCase()),
  };
}
