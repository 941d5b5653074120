import type { OrderRow } from '../../domain/orders/order';
import type { Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { requestSync } from '../../domain/subscriptions/links';
import { secondsFromNow } from '../../platform/database/sql';
import { idSchema } from '../../platform/http/schemas';
import { fulfilHeldOrder } from './fulfil-held-order';
import type { Change } from './record-change';

/** Acts on an item of a backlog list. It gives nothing when the list has no such item. */
type Remedy = (ledger: Ledger, shop: Shop, id: string) => Promise<Change | undefined>;

export const actions = ['fulfil', 'retry', 'dismiss'] as const;
export type Action = (typeof actions)[number];

/** What can be done about each of the lists in `admin/backlog.ts`. */
export const remedies = {
  'held-orders': {
    async fulfil(ledger, shop, id) {
      const order = await releaseOrder(ledger, id);
      if (!order) return undefined;
      await fulfilHeldOrder(ledger, shop, order);
      return { kind: 'held-order-fulfilled', email: order.email, orderId: order.id };
    },
    async dismiss(ledger, _, id) {
      const order = await releaseOrder(ledger, id);
      if (!order) return undefined;
      // No licence is linked to its subscription, so this cancels it.
      const begun = await ledger
        .selectFrom('subscriptions')
        .select('id')
        .where('orderId', '=', order.id)
        .execute();
      await requestSync(
        ledger,
        begun.map((subscription) => subscription.id),
      );
      return { kind: 'held-order-dismissed', email: order.email, orderId: order.id };
    },
  },
  'failed-events': {
    retry: (ledger, _, id) => updateEvent(ledger, id, 'retryAt', 'event-retried'),
    // The row stays, so that Paddle's next delivery of the event is known for a duplicate.
    dismiss: (ledger, _, id) => updateEvent(ledger, id, 'appliedAt', 'event-dismissed'),
  },
  'unmatched-refunds': {
    async dismiss(ledger, _, id) {
      const refund = await ledger
        .updateTable('adjustments')
        .set({ matched: true })
        .where('id', '=', id)
        .where('action', '=', 'refund')
        .where('status', '=', 'approved')
        .where('matched', '=', false)
        .returning('paymentId')
        .executeTakeFirst();
      if (!refund) return undefined;
      const about = await ownersOf(ledger, refund.paymentId);
      return { ...about, kind: 'refund-dismissed', detail: { adjustmentId: id } };
    },
  },
  'doubtful-payments': {
    async dismiss(ledger, _, id) {
      const payment = await ledger
        .updateTable('payments')
        .set({ problem: null })
        .where('id', '=', id)
        .where('problem', 'is not', null)
        .returning(['orderId', 'subscriptionId'])
        .executeTakeFirst();
      return payment && { ...payment, kind: 'payment-dismissed', detail: { paymentId: id } };
    },
  },
  'stuck-subscriptions': {
    async retry(ledger, _, id) {
      const stuck = await ledger
        .updateTable('subscriptions')
        .set({ syncAt: secondsFromNow(0) })
        .where('id', '=', id)
        .where('syncError', 'is not', null)
        .returning('ownerEmail as email')
        .executeTakeFirst();
      return stuck && { ...stuck, kind: 'subscription-retried', subscriptionId: id };
    },
  },
  'failed-mail': {
    async retry(ledger, _, id) {
      const mail = await ledger
        .updateTable('outbox')
        .set({ status: 'waiting', retryAt: secondsFromNow(0) })
        .where('id', '=', asUuid(id))
        .where('status', '<>', 'sent')
        .where('attempts', '>', 0)
        .returning(['recipient', 'subject'])
        .executeTakeFirst();
      return (
        mail && { kind: 'mail-retried', email: mail.recipient, detail: { subject: mail.subject } }
      );
    },
    async dismiss(ledger, _, id) {
      const mail = await ledger
        .deleteFrom('outbox')
        .where('id', '=', asUuid(id))
        .where('status', '<>', 'sent')
        .where('attempts', '>', 0)
        .returning(['recipient', 'subject'])
        .executeTakeFirst();
      return (
        mail && { kind: 'mail-dismissed', email: mail.recipient, detail: { subject: mail.subject } }
      );
    },
  },
} satisfies Record<string, Partial<Record<Action, Remedy>>>;

export type ListName = keyof typeof remedies;
export const listNames = Object.keys(remedies) as [ListName, ...ListName[]];

export function remedyFor(list: ListName, action: Action): Remedy | undefined {
  const offered: Partial<Record<Action, Remedy>> = remedies[list];
  return offered[action];
}

/** Any other text would be an error to the database. This matches no row. */
function asUuid(id: string): string {
  return idSchema.safeParse(id).data ?? '00000000-0000-0000-0000-000000000000';
}

function releaseOrder(ledger: Ledger, id: string): Promise<OrderRow | undefined> {
  return ledger
    .updateTable('orders')
    .set({ status: 'fulfilled' })
    .where('id', '=', asUuid(id))
    .where('status', '=', 'held')
    .returningAll()
    .executeTakeFirst();
}

async function updateEvent(
  ledger: Ledger,
  id: string,
  time: 'retryAt' | 'appliedAt',
  kind: string,
): Promise<Change | undefined> {
  const event = await ledger
    .updateTable('events')
    .set(time, secondsFromNow(0))
    .where('id', '=', id)
    .where('appliedAt', 'is', null)
    .where('attempts', '>', 0)
    .returning('subjectId')
    .executeTakeFirst();
  return event && { ...(await ownersOf(ledger, event.subjectId)), kind, detail: { eventId: id } };
}

/** The timelines on which a Paddle transaction or subscription belongs. */
function ownersOf(
  ledger: Ledger,
  paddleId: string | null,
): Promise<Pick<Change, 'orderId' | 'subscriptionId'> | undefined> {
  return ledger
    .selectFrom('payments')
    .select(['orderId', 'subscriptionId'])
    .where(({ or, eb }) => or([eb('id', '=', paddleId), eb('subscriptionId', '=', paddleId)]))
    .executeTakeFirst();
}
