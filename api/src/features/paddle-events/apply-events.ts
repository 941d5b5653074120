import { z } from 'zod';
import { eventQueue, markEventDone } from '../../domain/events/events';
import type { Row } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import {
  noticeOtherItems,
  recordSubscription,
} from '../../domain/subscriptions/record-subscription';
import { noteUndoneChange } from '../../domain/subscriptions/undone-changes';
import { drain } from '../../platform/jobs/queue';
import type { Pace } from '../../platform/jobs/scheduler';
import {
  adjustmentSchema,
  camelCaseKeys,
  eventSchema,
  paymentSchema,
  subscriptionSchema,
  type PaddleEvent,
} from '../../vendors/paddle/entities';
import { readInvoice } from '../../vendors/paddle/invoice';
import { applyInvoice } from '../../workflows/apply-invoice';
import { applyPayment } from '../../workflows/apply-payment';
import { withPaymentLock, type Concern } from '../../workflows/lock-payment';
import { recordAdjustment } from '../../workflows/record-adjustment';

/** Reads an event: what it is about, and what to do once that is locked. Each is safe to repeat. */
type Reader = (
  shop: Shop,
  data: unknown,
  occurredAt: string,
) => [Concern, (tx: Locked) => Promise<void>];

const onPayment: Reader = (shop, data) => {
  const paid = parse(paymentSchema, data);
  return [
    { paymentId: paid.id, subscriptionId: paid.subscriptionId },
    (tx) => applyPayment(tx, shop, paid),
  ];
};

const onInvoice: Reader = (shop, data) => {
  const invoice = readInvoice(data);
  return [
    { paymentId: invoice?.id, subscriptionId: invoice?.subscriptionId },
    async (tx) => invoice && applyInvoice(tx, shop, invoice),
  ];
};

const onAdjustment: Reader = (shop, data) => {
  const adjustment = parse(adjustmentSchema, data);
  return [{ paymentId: adjustment.paymentId }, (tx) => recordAdjustment(tx, shop, adjustment)];
};

const onSubscription: Reader = (_, data, occurredAt) => {
  const atPaddle = parse(subscriptionSchema, data);
  return [
    { subscriptionId: atPaddle.id },
    async (tx) => {
      await noteUndoneChange(tx, atPaddle);
      await recordSubscription(tx, atPaddle, occurredAt);
      await noticeOtherItems(tx, atPaddle);
    },
  ];
};

const readers = new Map([
  ['transaction.completed', onPayment],
  ['adjustment.created', onAdjustment],
  ['adjustment.updated', onAdjustment],
  ...['created', 'activated', 'updated', 'past_due', 'paused', 'resumed', 'canceled'].map(
    (change) => [`subscription.${change}`, onSubscription] as const,
  ),
]);

const invoiceEventTypes = ['billed', 'updated', 'past_due', 'revised', 'canceled', 'completed'].map(
  (change) => `transaction.${change}`,
);
const invoiced = z.object({ collection_mode: z.literal('manual'), billed_at: z.string() });

export const handledEventTypes = [...new Set([...readers.keys(), ...invoiceEventTypes])];

function readerOf({ event_type: type, data }: PaddleEvent): Reader | undefined {
  const isInvoice = invoiceEventTypes.includes(type) && invoiced.safeParse(data).success;
  return isInvoice ? onInvoice : readers.get(type);
}

export function isHandled(event: PaddleEvent): boolean {
  return readerOf(event) !== undefined;
}

/** Applies each waiting event in a transaction of its own. A slow one keeps no other waiting. */
export function applyDueEvents(shop: Shop, closing: AbortSignal, pace: Pace): Promise<void> {
  return drain(shop.db, eventQueue, closing, {
    pace,
    async work({ id, body }: Row<'events'>) {
      const event = parse(eventSchema, JSON.parse(body));
      const read = readerOf(event);
      if (read)
        await withPaymentLock(shop.db, ...read(shop, camelCaseKeys(event.data), event.occurred_at));
      await markEventDone(shop.db, id);
      shop.jobs.wake('mail');
      shop.jobs.wake('subscriptions');
    },
    report: (event, failure) =>
      shop.log.error({ event, ...failure }, 'An event could not be applied'),
  });
}

function parse<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = schema.safeParse(data);
  if (!result.success) throw new Error(z.prettifyError(result.error));
  return result.data;
}
