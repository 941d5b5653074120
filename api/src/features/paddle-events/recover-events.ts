import { storeEvents } from '../../domain/events/events';
import { readProperty, writeProperty } from '../../domain/schema/properties';
import type { Shop } from '../../domain/shop';
import { handledEventTypes, isHandled } from './apply-events';

/** Paddle may list an event after one with a later id, so the newest are read again next time. */
const lateMs = 5 * 60_000;

/** Reads Paddle's list from where the shop left off, and applies what no webhook brought. */
export async function recoverEvents(shop: Shop, closing: AbortSignal): Promise<void> {
  const { db } = shop;
  const cursor = await readProperty(db, 'event-cursor');
  const completeBefore = shop.now().getTime() - lateMs;

  for (let after = cursor; !closing.aborted;) {
    const { events, hasMore } = await shop.paddle.eventsAfter(after, handledEventTypes);
    await storeEvents(db, events.filter(isHandled), isHandled);
    const value = events.findLast((one) => Date.parse(one.occurred_at) < completeBefore)?.event_id;
    if (value) await writeProperty(db, 'event-cursor', value);
    after = events.at(-1)?.event_id;
    if (!hasMore || !after) break;
  }
  await shop.jobs.catchUp('events');
}
