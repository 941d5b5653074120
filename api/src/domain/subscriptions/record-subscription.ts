import { sql, type RawBuilder } from 'kysely';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { recordHistory } from '../history/record-history';
import type { OrderRow } from '../orders/order';
import type { Payment } from '../payments/read-payment';
import { selectRows, updateRows } from '../schema/rows';
import type { Locked } from '../schema/tables';
import { areSameItems } from './plan-items';
import { noteRenewalAmount } from './renewal-amounts';
import { requestSync } from './sync-queue';

/** Stores Paddle's word on a subscription, unless a newer word is stored. */
export async function recordSubscription(
  tx: Locked,
  { items, ...atPaddle }: PaddleSubscription,
  occurredAt = atPaddle.updatedAt,
): Promise<void> {
  await noteRenewalAmount(tx, { ...atPaddle, items }, occurredAt);
  const before = await selectRows(tx, 'subscriptions', { id: atPaddle.id }).executeTakeFirst();
  if (before?.status === 'cancelled') return;
  const row = { ...atPaddle, occurredAt };
  const stored = await tx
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
  if (!stored || !before?.ownerId) return;

  const [was, is] = [before, atPaddle].map(({ status, endsAt }) =>
    status === 'active' && endsAt ? 'ending' : status,
  );
  if (was === is) return;
  // Items are left alone while a subscription is ending or unpaid, so they may be out of date.
  if (is === 'active') await requestSync(tx, [atPaddle.id]);
  await recordHistory(tx, [
    {
      at: new Date(occurredAt),
      kind: `subscription-${is}`,
      actor: 'paddle',
      customerId: before.ownerId,
      orderId: before.orderId,
      subscriptionId: atPaddle.id,
      detail: { items },
    },
  ]);
}

/** Has the job set back items that were changed at Paddle itself, before they are charged for. */
export async function noticeOtherItems(
  tx: Locked,
  { id, status, endsAt, items }: PaddleSubscription,
): Promise<void> {
  if (status !== 'active' || endsAt) return;
  const linked = await tx
    .selectFrom('links')
    .select(['priceId', sql<number>`count(*)`.as('quantity')])
    .where('subscriptionId', '=', id)
    .where('state', '=', 'renewing')
    .groupBy('priceId')
    .execute();
  if (linked.length > 0 && !areSameItems(linked, items)) await requestSync(tx, [id]);
}

/** Makes the subscription that an order began its buyer's, even before Paddle has told of it. */
export async function claimSubscription(
  tx: Locked,
  order: OrderRow,
  payment: Payment,
): Promise<void> {
  if (!payment.subscriptionId) return;
  const owner = { ownerId: order.customerId, orderId: order.id };
  const beforeAnyEvent = new Date(0).toISOString();
  await tx
    .insertInto('subscriptions')
    .values({
      ...owner,
      id: payment.subscriptionId,
      status: 'active',
      interval: order.lines.find(({ renewal }) => renewal)?.renewal?.interval ?? 'annual',
      startedAt: payment.periodStartsAt ?? payment.paidAt,
      byInvoice: order.invoiceTo !== null,
      purchaseOrder: order.invoiceTo?.purchaseOrder || null,
      periodStartsAt: payment.periodStartsAt,
      periodEndsAt: payment.periodEndsAt,
      updatedAt: beforeAnyEvent,
      occurredAt: beforeAnyEvent,
    })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(owner))
    .execute();
}

export async function setSubscriptionOwner(
  tx: Locked,
  which: RawBuilder<boolean>,
  ownerId: string,
): Promise<void> {
  await tx.updateTable('subscriptions').set({ ownerId }).where(which).execute();
}

export async function erasePurchaseOrderOf(tx: Locked, ownerId: string): Promise<void> {
  await updateRows(tx, 'subscriptions', { ownerId }, { purchaseOrder: null });
}
