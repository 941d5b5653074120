import { sql } from 'kysely';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { recordHistory } from '../history/record-history';
import type { OrderRow } from '../orders/order';
import type { Payment } from '../payments/read-payment';
import type { Ledger } from '../schema/ledger';
import { requestSync } from './links';

/** Stores Paddle's word on a subscription, unless a newer word is stored. */
export async function recordSubscription(
  ledger: Ledger,
  { items, ...atPaddle }: PaddleSubscription,
  occurredAt = atPaddle.updatedAt,
): Promise<void> {
  const before = await ledger
    .selectFrom('subscriptions')
    .selectAll()
    .where('id', '=', atPaddle.id)
    .executeTakeFirst();
  if (before?.status === 'cancelled') return;
  const row = { ...atPaddle, occurredAt };
  const stored = await ledger
    .insertInto('subscriptions')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(row)
        .where(
          sql<boolean>`(subscriptions.updated_at, subscriptions.occurred_at)
            <= (excluded.updated_at, excluded.occurred_at)`,
        ),
    )
    .returning('id')
    .executeTakeFirst();
  if (!stored || !before?.ownerEmail) return;

  const [was, is] = [before, atPaddle].map(({ status, endsAt }) =>
    status === 'active' && endsAt ? 'ending' : status,
  );
  if (was === is) return;
  // Items are left alone while a subscription is ending or unpaid, so they may be out of date.
  if (is === 'active') await requestSync(ledger, [atPaddle.id]);
  await recordHistory(ledger, [
    {
      at: new Date(occurredAt),
      kind: `subscription-${is}`,
      actor: 'paddle',
      email: before.ownerEmail,
      orderId: before.orderId,
      subscriptionId: atPaddle.id,
      detail: { items },
    },
  ]);
}

/** Makes the subscription that an order began its buyer's, even before Paddle has told of it. */
export async function claimSubscription(
  ledger: Ledger,
  order: OrderRow,
  payment: Payment,
): Promise<void> {
  if (!payment.subscriptionId) return;
  const owner = { ownerEmail: order.email, orderId: order.id };
  const beforeAnyEvent = new Date(0).toISOString();
  await ledger
    .insertInto('subscriptions')
    .values({
      ...owner,
      id: payment.subscriptionId,
      status: 'active',
      interval: order.lines.find(({ renewal }) => renewal)?.renewal?.interval ?? 'annual',
      startedAt: payment.paidAt,
      periodStartsAt: payment.periodStartsAt,
      periodEndsAt: payment.periodEndsAt,
      updatedAt: beforeAnyEvent,
      occurredAt: beforeAnyEvent,
    })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(owner))
    .execute();
}
