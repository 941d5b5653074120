import { sql } from 'kysely';
import { customerAt } from '../../domain/customers/customers';
import { eventQueue, markEventDone } from '../../domain/events/events';
import { dropMail, requeueMail } from '../../domain/mail/queue-mail';
import { findOrderBy, type OrderRow } from '../../domain/orders/order';
import { markOrder } from '../../domain/orders/store-orders';
import { readPayment } from '../../domain/payments/read-payment';
import { markMatched } from '../../domain/payments/store-adjustments';
import { clearProblem } from '../../domain/payments/store-payments';
import { dropUnclaimed } from '../../domain/payments/unclaimed';
import type { Db, Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { findPendingChange } from '../../domain/subscriptions/charged-changes';
import { requestSync, syncQueue } from '../../domain/subscriptions/sync-queue';
import { dismissUndoneChange } from '../../domain/subscriptions/undone-changes';
import { conflict } from '../../platform/http/problem';
import { retryNow } from '../../platform/jobs/queue';
import { giveUpChange } from '../../workflows/give-up-change';
import type { BacklogItem, ListName } from './backlog';
import { fulfilHeldOrder } from './fulfil-held-order';
import type { Change } from './record-change';

/** Acts on an item of a backlog list, and says what to put on the timeline. */
export type Remedy = (tx: Locked, item: BacklogItem, shop: Shop) => Promise<Change>;

export const actions = ['fulfil', 'retry', 'dismiss'] as const;
export type Action = (typeof actions)[number];

export const remedies: Record<ListName, Partial<Record<Action, Remedy>>> = {
  'held-orders': {
    async fulfil(tx, { id }, shop) {
      const order = await releaseOrder(tx, id);
      await fulfilHeldOrder(tx, shop, order);
      return { kind: 'held-order-fulfilled', customerId: order.customerId, orderId: id };
    },
    async dismiss(tx, { id }) {
      const { customerId, transactionId } = await releaseOrder(tx, id);
      const { subscriptionId } = (await readPayment(tx, transactionId ?? '')) ?? {};
      // No licence is linked to its subscription, so this cancels it.
      if (subscriptionId) await requestSync(tx, [subscriptionId]);
      return { kind: 'held-order-dismissed', customerId, orderId: id };
    },
  },
  'unclaimed-payments': {
    async dismiss(tx, { id }) {
      await dropUnclaimed(tx, id);
      return about(tx, id, 'payment-dismissed', { paymentId: id });
    },
  },
  // Paying or cancelling the invoice takes it off the list.
  'overdue-invoices': {},
  'failed-events': {
    async retry(tx, { id, subjectId }) {
      await retryNow(tx, eventQueue, id);
      return about(tx, subjectId, 'event-retried', { eventId: id });
    },
    async dismiss(tx, { id, subjectId }) {
      await markEventDone(tx, id);
      return about(tx, subjectId, 'event-dismissed', { eventId: id });
    },
  },
  'unmatched-refunds': { dismiss: dismissRefund },
  'rejected-refunds': { dismiss: dismissRefund },
  'doubtful-payments': {
    async dismiss(tx, { id }) {
      await clearProblem(tx, id);
      return about(tx, id, 'payment-dismissed', { paymentId: id });
    },
  },
  'stuck-subscriptions': {
    async retry(tx, { id, email }) {
      await retryNow(tx, syncQueue, id);
      const customerId = await idOf(tx, email);
      return { kind: 'subscription-retried', customerId, subscriptionId: id };
    },
    async dismiss(tx, { id, email }, shop) {
      const pending = await findPendingChange(tx, id);
      if (!pending) {
        const detail = 'No change of it is waiting for a payment. Mend its error, and try again.';
        throw conflict('nothing-pending', detail);
      }
      await giveUpChange(tx, shop, id, pending, 'unconfirmed');
      await requestSync(tx, [id]);
      return { kind: 'change-given-up', customerId: await idOf(tx, email), subscriptionId: id };
    },
  },
  'undone-changes': {
    async dismiss(tx, { id, email }) {
      await dismissUndoneChange(tx, id);
      const customerId = await idOf(tx, email);
      return { kind: 'undone-change-dismissed', customerId, subscriptionId: id };
    },
  },
  'failed-mail': {
    async retry(tx, { id, recipient, subject }) {
      await requeueMail(tx, id);
      return { kind: 'mail-retried', customerId: await idOf(tx, recipient), detail: { subject } };
    },
    async dismiss(tx, { id, recipient, subject }) {
      await dropMail(tx, id);
      return { kind: 'mail-dismissed', customerId: await idOf(tx, recipient), detail: { subject } };
    },
  },
};

async function dismissRefund(tx: Locked, { id, transactionId }: BacklogItem): Promise<Change> {
  await markMatched(tx, [{ id }]);
  return about(tx, transactionId, 'refund-dismissed', { adjustmentId: id });
}

async function idOf(tx: Locked, email: unknown): Promise<string | null> {
  return typeof email === 'string' ? (await customerAt(tx, email)).id : null;
}

async function releaseOrder(tx: Locked, id: string): Promise<OrderRow> {
  await markOrder(tx, id, 'fulfilled');
  return (await findOrderBy(tx, 'id', id)) as OrderRow;
}

/** An entry for the timelines on which a Paddle transaction or subscription belongs. */
async function about(db: Db, id: unknown, kind: string, detail: Change['detail']): Promise<Change> {
  const payments = db.selectFrom('payments').select(['orderId', 'subscriptionId']);
  const named = payments.where(sql<boolean>`${id} in (id, subscription_id)`);
  return { ...(await named.executeTakeFirst()), kind, detail };
}
