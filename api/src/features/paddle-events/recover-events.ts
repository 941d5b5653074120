import { withCursor } from '../../domain/events/event-cursors';
import { storeEvents } from '../../domain/events/events';
import type { Shop } from '../../domain/shop';
import type { PaddleEvent } from '../../vendors/paddle/entities';
import { handledEventTypes, isHandled } from './apply-events';

const lateSeconds = 5 * 60;

/** Most events are of these types, and a later one tells all that they did. */
const passingTypes = ['transaction.billed', 'transaction.updated', 'subscription.updated'];
const decisiveTypes = handledEventTypes.filter((type) => !passingTypes.includes(type));

const recovery = { name: 'recovery', yields: false };

/** Reads Paddle's list from where the shop left off, and applies what no webhook brought. */
export async function recoverEvents(shop: Shop, closing: AbortSignal): Promise<void> {
  const { db, paddle, paddleBudget } = shop;

  /** The cursor stops before the first event that is not `isPast`. */
  const readOn =
    (types: string[], isPast: (event: PaddleEvent) => boolean) =>
    async (after: string | undefined, moveTo: (after: string) => Promise<void>): Promise<void> => {
      while (!closing.aborted) {
        const { events, hasMore } = await paddleBudget.spendAs(
          () => recovery,
          () => paddle.eventsAfter(after, types),
        );
        await storeEvents(db, events.filter(isHandled), isHandled);
        const last = events.findLast(isPast);
        if (last) await moveTo((after = last.event_id));
        if (!hasMore || !last || last !== events.at(-1)) return;
      }
    };

  await withCursor(db, 'new', 0, readOn(handledEventTypes, Boolean));
  // Paddle may list an event after one with a later id, which the first cursor has passed by then.
  const completeBefore = shop.now().getTime() - lateSeconds * 1000;
  const isOld = (event: PaddleEvent): boolean => Date.parse(event.occurred_at) < completeBefore;
  await withCursor(db, 'late', lateSeconds, readOn(decisiveTypes, isOld));
  await shop.jobs.catchUp('events');
}
