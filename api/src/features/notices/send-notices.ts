import { isPseudonym } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import { queueMail, type Mail } from '../../domain/mail/queue-mail';
import {
  ownersWithNews,
  passOverPast,
  reassignNotices,
  takeTurns,
  type Told,
} from '../../domain/notices/notices';
import type { Kind } from '../../domain/notices/turns';
import { takeProperty } from '../../domain/schema/properties';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { describeError } from '../../platform/describe-error';
import { ProblemError } from '../../platform/http/problem';
import { invoiceNews } from './invoice-mail';
import { courseEndAhead, endAhead, seatEnded, seatStopped } from './licence-mail';
import { refunded } from './refund-mail';
import { cancelled, renewalAhead, renewalFailed, renewalStopped } from './subscription-mail';
import type { Writer } from './writer';

const writers: Record<Kind, Writer> = {
  'renewal-ahead': renewalAhead,
  'renewal-failed': renewalFailed,
  'renewal-stopped': renewalStopped,
  cancelled,
  refunded,
  invoice: invoiceNews,
  'end-ahead': endAhead,
  'course-end-ahead': courseEndAhead,
  'seat-stopped': seatStopped,
  'seat-ended': seatEnded,
};

const calendarEveryMs = 60_000;
/** Nobody is waiting for a notice, so it goes after the largest batch of keys. */
const batchSize = 10_000;

/** Makes the job. It reads the calendar once a minute of the shop's clock, and the rest each run. */
export function noticeJob(): (shop: Shop, closing: AbortSignal) => Promise<void> {
  let calendarReadAt = 0;
  return async (shop, closing) => {
    const now = shop.now();
    // Not in the migration, which does not have the shop's clock. Other replicas wait on the row.
    await shop.db.transaction().execute(async (tx) => {
      if (await takeProperty(tx, 'past-is-unnoted')) await passOverPast(tx, now);
    });
    const withCalendar = now.getTime() - calendarReadAt >= calendarEveryMs;
    const owners = await ownersWithNews(shop.db, now, withCalendar);
    if (withCalendar) calendarReadAt = now.getTime();

    for (const id of owners) {
      if (closing.aborted) return;
      const work = inTurn(shop.db, async (tx) => tell(await lockCustomers(tx, [id]), shop, id), 0);
      await work.catch((error: unknown) => {
        // A customer who is busy keeps no other waiting, and is found again.
        if (error instanceof ProblemError && error.status === 503) return;
        shop.log.error({ customer: id, error: describeError(error) }, 'A notice was not written');
      });
    }
  };
}

async function tell(tx: Locked, shop: Shop, ownerId: string): Promise<void> {
  const turns = await takeTurns(tx, shop.now(), ownerId);
  const mails: Mail[] = [];
  const cancellations = new Set<string | null>();
  for (const [turn, subjectIds] of intoMessages(turns)) {
    const { kind, to, subscriptionId } = turn;
    // The mail about a cancellation has just given the last day.
    if (isPseudonym(to) || (kind === 'end-ahead' && cancellations.has(subscriptionId))) continue;
    const message = await writers[kind]({ ...shop, db: tx }, turn, subjectIds);
    if (!message) continue;
    mails.push({ to, ...message });
    if (kind === 'cancelled' || kind === 'renewal-stopped') cancellations.add(subscriptionId);
  }
  if (turns.some(({ ownerEmail }) => isPseudonym(ownerEmail)))
    await reassignNotices(tx, ownerId, null);
  await queueMail(tx, shop, mails, batchSize);
}

/** One message for each kind, reader and subscription, however many licences it concerns. */
function intoMessages(turns: Told[]): Iterable<[Told, string[]]> {
  const messages = new Map<string, [Told, string[]]>();
  for (const turn of turns) {
    const { kind, customerId, subscriptionId, subjectId } = turn;
    const isSingle = kind === 'refunded' || kind === 'invoice';
    const key = [kind, customerId, isSingle ? subjectId : subscriptionId].join();
    const message = messages.get(key) ?? [turn, []];
    message[1].push(subjectId);
    messages.set(key, message);
  }
  return messages.values();
}
