import { z } from 'zod';
import { inLedger, type Ledger } from '../../domain/schema/ledger';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { recordSubscription } from '../../domain/subscriptions/record-subscription';
import { secondsFromNow } from '../../platform/database/sql';
import { describeError } from '../../platform/describe-error';
import { retryAt } from '../../platform/jobs/retry-at';
import {
  adjustmentSchema,
  camelCaseKeys,
  eventSchema,
  paymentSchema,
  subscriptionSchema,
  type PaddleEvent,
} from '../../vendors/paddle/entities';
import { recordAdjustment } from '../../workflows/apply-adjustments';
import { applyPayment } from '../../workflows/apply-payment';

type Handler = (ledger: Ledger, shop: Shop, data: unknown, occurredAt: string) => Promise<void>;

const onPayment: Handler = (ledger, shop, data) =>
  applyPayment(ledger, shop, paymentSchema.parse(data));
const onAdjustment: Handler = (ledger, shop, data) =>
  recordAdjustment(ledger, shop, adjustmentSchema.parse(data));
const onSubscription: Handler = (ledger, _, data, occurredAt) =>
  recordSubscription(ledger, subscriptionSchema.parse(data), occurredAt);

const handlers = new Map([
  ['transaction.completed', onPayment],
  ['adjustment.created', onAdjustment],
  ['adjustment.updated', onAdjustment],
  ...['created', 'activated', 'updated', 'past_due', 'paused', 'resumed', 'canceled'].map(
    (change) => [`subscription.${change}`, onSubscription] as const,
  ),
]);

export const handledEventTypes = [...handlers.keys()];

const subjectSchema = z.object({ id: z.string().regex(/^\w{1,100}$/) });

/** Keeps each event once. One of a type that changes nothing here counts as applied. */
export async function storeEvents(db: Db, events: readonly PaddleEvent[]): Promise<void> {
  if (events.length === 0) return;
  const rows = events.map((event) => ({
    id: event.event_id,
    type: event.event_type,
    subjectId: subjectSchema.safeParse(event.data).data?.id,
    occurredAt: event.occurred_at,
    body: JSON.stringify(event),
    appliedAt: handlers.has(event.event_type) ? null : secondsFromNow(0),
  }));
  await db
    .insertInto('events')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Applies each waiting event in a transaction of its own, so one that fails blocks no other. */
export async function applyDueEvents(shop: Shop, closing: AbortSignal): Promise<void> {
  const batch = 200;
  const due = await shop.db
    .selectFrom('events')
    .select(['id', 'attempts'])
    .where('appliedAt', 'is', null)
    .where('retryAt', '<=', secondsFromNow(0))
    .orderBy('attempts')
    .orderBy('occurredAt')
    .limit(batch)
    .execute();
  if (due.length === 0) return;

  for (const { id, attempts } of due) {
    if (closing.aborted) return;
    await inLedger(shop.db, (ledger) => applyEvent(ledger, shop, id)).catch((error: unknown) =>
      noteFailure(shop, id, attempts + 1, error),
    );
  }
  shop.jobs.wake('mail');
  shop.jobs.wake('subscriptions');
  if (due.length === batch && due.at(-1)?.attempts === 0) await applyDueEvents(shop, closing);
}

async function applyEvent(ledger: Ledger, shop: Shop, id: string): Promise<void> {
  const stored = await ledger
    .updateTable('events')
    .set({ appliedAt: secondsFromNow(0), lastError: null })
    .where('id', '=', id)
    .where('appliedAt', 'is', null)
    .returning('body')
    .executeTakeFirst();
  if (!stored) return;
  const event = eventSchema.parse(JSON.parse(stored.body));
  await handlers.get(event.event_type)?.(
    ledger,
    shop,
    camelCaseKeys(event.data),
    event.occurred_at,
  );
}

async function noteFailure(
  shop: Shop,
  id: string,
  attempts: number,
  error: unknown,
): Promise<void> {
  const lastError = describeError(error instanceof z.ZodError ? z.prettifyError(error) : error);
  shop.log.error({ event: id, attempts, error: lastError }, 'An event could not be applied');
  await shop.db
    .updateTable('events')
    .set({ attempts, lastError, retryAt: retryAt(attempts) })
    .where('id', '=', id)
    .where('appliedAt', 'is', null)
    .execute();
}
