import type { Shop } from '../../domain/shop';
import { handledEventTypes, storeEvents } from './events';

/** Paddle may list an event after one with a later id, so the newest are read again next time. */
const lateMs = 5 * 60_000;

/** Reads Paddle's list from where the shop left off, and applies what no webhook brought. */
export async function recoverEvents(shop: Shop, closing: AbortSignal): Promise<void> {
  const { db } = shop;
  const cursor = await db
    .selectFrom('properties')
    .select('value')
    .where('name', '=', 'event-cursor')
    .executeTakeFirst();
  const completeBefore = shop.now().getTime() - lateMs;

  for (let after = cursor?.value; !closing.aborted;) {
    const { events, hasMore } = await shop.paddle.eventsAfter(after, handledEventTypes);
    await storeEvents(db, events);
    const value = events.findLast((one) => Date.parse(one.occurred_at) < completeBefore)?.event_id;
    if (value) {
      await db
        .insertInto('properties')
        .values({ name: 'event-cursor', value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
    }
    after = events.at(-1)?.event_id;
    if (!hasMore || !after) break;
  }
  await shop.jobs.run('events');
}
