import type { ColumnType, Generated, GeneratedAlways } from 'kysely';
import type { QueueColumns } from '../../platform/jobs/queue';

/** A Cognito user. It belongs to the customer at the last verified address that it showed. */
export interface Identities {
  sub: string;
  customerId: string;
  formerEmails: Generated<string[]>;
  tokenIssuedAt: Date;
  /** The address that the user said they were changing to, and when. */
  nextEmail: string | null;
  nextEmailAt: Date | null;
}

/** A code that the shop mailed to an address which a provider supplied unverified. */
export interface AddressCodes {
  id: Generated<string>;
  sub: string;
  email: string;
  hash: string;
  guesses: Generated<number>;
  createdAt: Generated<Date>;
  provedAt: Date | null;
}

/** A person's place in another customer's account. Both are customers. */
export interface Members {
  id: Generated<string>;
  accountId: string;
  personId: string;
  role: 'admin' | 'instructor';
  /** One who `left` is kept, so that the keys which they could see can be replaced later. */
  state: 'invited' | 'joined' | 'left';
  /** When the state began. */
  since: Date;
  /** Whether they could ever see more than the seats. */
  wasAdmin: Generated<boolean>;
  /** When the owner offered to hand the account over to them. */
  offeredAt: Date | null;
}

export interface Outbox extends QueueColumns {
  id: string;
  seq: GeneratedAlways<number>;
  recipient: string;
  subject: string;
  /** Emptied once sent, because it may hold keys. */
  body: string;
  /** What the HTML is written from. A trigger clears it when `body` changes, and the text then serves. */
  paragraphs: ColumnType<unknown[] | null, string, never>;
  /** How many messages were queued with it. The smallest batch goes first. */
  batchSize: Generated<number>;
  status: Generated<'waiting' | 'sent' | 'refused'>;
  createdAt: Generated<Date>;
  sentAt: Date | null;
}

/** The timelines and the audit log. A trigger lets only an erasure change what an entry says. */
export interface History {
  id: GeneratedAlways<number>;
  at: Date;
  kind: string;
  actor: 'customer' | 'operator' | 'paddle' | 'shop';
  /** The member of staff or the token that acted as the operator, or the person as the customer. */
  actorName: string | null;
  customerId: string | null;
  orderId: string | null;
  subscriptionId: string | null;
  licenceId: string | null;
  reason: string | null;
  detail: ColumnType<Record<string, unknown>, string | undefined, string>;
}
