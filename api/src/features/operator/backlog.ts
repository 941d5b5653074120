import type { Db } from '../../domain/schema/tables';

interface BacklogList {
  summary: string;
  read(db: Db, limit: number): Promise<Record<string, unknown>[]>;
}

/** All that the shop could not settle alone, oldest first, by the name of its admin route. */
export const backlogLists: Record<string, BacklogList> = {
  'held-orders': {
    summary: 'Paid orders that differ from their payment or no longer apply',
    read: (db, limit) =>
      db
        .selectFrom('orders')
        .select(['id', 'email', 'transactionId', 'total', 'createdAt', 'holdReason as reason'])
        .where('status', '=', 'held')
        .orderBy('seq')
        .limit(limit)
        .execute(),
  },
  'failed-events': {
    summary: 'Events that could not be applied and are being retried',
    read: (db, limit) =>
      db
        .selectFrom('events')
        .select(['id', 'type', 'subjectId', 'occurredAt', 'attempts', 'lastError as error'])
        .where('appliedAt', 'is', null)
        .where('attempts', '>', 0)
        .orderBy('occurredAt')
        .limit(limit)
        .execute(),
  },
  'unmatched-refunds': {
    summary: 'Approved refunds that paid back something which the shop has not undone',
    read: (db, limit) =>
      db
        .selectFrom('adjustments')
        .leftJoin('payments', 'payments.id', 'adjustments.paymentId')
        .select(['adjustments.id', 'paymentId as transactionId', 'orderId'])
        .select(['adjustments.total', 'reason', 'createdAt'])
        .where('action', '=', 'refund')
        .where('status', '=', 'approved')
        .where('matched', '=', false)
        .orderBy('createdAt')
        .limit(limit)
        .execute(),
  },
  'doubtful-payments': {
    summary: 'Renewals and changes that paid for more or less than the linked licences',
    read: (db, limit) =>
      db
        .selectFrom('payments')
        .select(['id', 'subscriptionId', 'orderId', 'total', 'paidAt', 'problem as reason'])
        .where('problem', 'is not', null)
        .orderBy('paidAt')
        .limit(limit)
        .execute(),
  },
  'stuck-subscriptions': {
    summary: 'Subscriptions whose items at Paddle could not yet be made equal to their licences',
    read: (db, limit) =>
      db
        .selectFrom('subscriptions')
        .select(['id', 'ownerEmail as email', 'syncAttempts as attempts', 'syncError as error'])
        .where('syncAt', 'is not', null)
        .where('syncError', 'is not', null)
        .orderBy('syncAttempts', 'desc')
        .limit(limit)
        .execute(),
  },
  'failed-mail': {
    summary: 'Mail that is being retried, or whose address the server refused',
    read: (db, limit) =>
      db
        .selectFrom('outbox')
        .select(['id', 'recipient', 'subject', 'status', 'createdAt', 'attempts'])
        .select('lastError as error')
        .where('status', '<>', 'sent')
        .where('attempts', '>', 0)
        .orderBy('seq')
        .limit(limit)
        .execute(),
  },
};
