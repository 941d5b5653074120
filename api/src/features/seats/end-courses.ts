import { displayAddress } from '@aerodeck/shared-domain/readers';
import { emailOf } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import { vacateSeats } from '../../domain/licences/holders';
import { intoAccount } from '../../domain/licences/keys-mail';
import { countOfflineDevices, explainKeptPlaces } from '../../domain/licences/offline-devices';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { queueMail, type Mail } from '../../domain/mail/queue-mail';
import { selectRows } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { describeError } from '../../platform/describe-error';
import { ProblemError } from '../../platform/http/problem';

/** The job. It reads what is over, so it also catches up after a time without a server. */
export async function endDueCourses(shop: Shop, closing: AbortSignal): Promise<void> {
  const owners = await shop.db
    .selectFrom('licences')
    .select('ownerId')
    .distinct()
    .where('courseEndsAt', '<=', shop.now())
    .execute();
  for (const { ownerId: id } of owners) {
    if (closing.aborted) return;
    const work = inTurn(
      shop.db,
      async (tx) => endCourses(await lockCustomers(tx, [id]), shop, id),
      0,
    );
    await work.catch((error: unknown) => {
      // A customer who is busy keeps no other waiting, and is found again.
      if (error instanceof ProblemError && error.status === 503) return;
      shop.log.error({ customer: id, error: describeError(error) }, 'A course was not ended');
    });
  }
}

/** Releases the owner's seats whose course is over. */
export async function endCourses(tx: Locked, shop: Shop, ownerId: string): Promise<void> {
  const now = shop.now();
  const seats = await selectRows(tx, 'licences', { ownerId })
    .select(emailOf('ownerId').as('owner'))
    .where('courseEndsAt', '<=', now)
    .orderBy('className')
    .orderBy('title')
    .execute();
  const owner = seats[0]?.owner;
  if (!owner) return;

  const ids = seats.map(({ id }) => id);
  await replaceKeys(tx, ids, 'its course ended', now);
  await vacateSeats(tx, shop, ids, { actor: 'shop', reason: 'The course ended' }, (title) => [
    `Your course has ended, and your seat of ${title} has gone back to ${displayAddress(owner)}. Its key no longer works.`,
  ]);
  const offlineDevices = await countOfflineDevices(tx, seats, now);
  await queueMail(tx, shop, [{ to: owner, ...summarise(shop, seats, offlineDevices) }]);
}

function summarise(
  shop: Shop,
  seats: { className: string | null; title: string }[],
  offlineDevices: number,
): Omit<Mail, 'to'> {
  const counts = new Map<string, number>();
  for (const { className, title } of seats) {
    const name = `${className}, ${title}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const inWords = (count: number): string => (count === 1 ? '1 seat' : `${count} seats`);
  const classes = new Set(seats.map(({ className }) => className));
  const ended = classes.size === 1 ? `${seats[0]?.className} has` : `${classes.size} courses have`;
  return {
    subject: `${ended} ended: ${inWords(seats.length)} released`,
    paragraphs: [
      `The seats have new keys${offlineDevices > 0 ? '' : ' and no devices'}, and their students have been told.`,
      ...explainKeptPlaces(offlineDevices),
      { facts: [...counts].map(([name, count]) => [name, inWords(count)]) },
      'You keep the seats for your next course, and their billing does not change.',
      ...intoAccount(shop, 'Assign seats', '/my/seats'),
    ],
  };
}
