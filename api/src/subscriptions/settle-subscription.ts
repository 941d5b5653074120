import type { Ledger } from '../database/ledger';
import type { Db } from '../database/tables';
import { recordHistory } from '../history/record-history';
import { applyAdjustments } from '../payments/apply-adjustments';
import { readPayment } from '../payments/read-payment';
import type { Shop } from '../shop';
import { applySeatPayment } from './add-seats';
import { applyRenewal } from './apply-renewal';

export async function hasPendingSeats(db: Db, subscriptionId: string): Promise<boolean> {
  const pending = await db
    .selectFrom('seatChanges')
    .select('id')
    .where('subscriptionId', '=', subscriptionId)
    .where('status', '=', 'pending')
    .executeTakeFirst();
  return pending !== undefined;
}

/**
 * Applies the stored payments of a subscription that were waiting. A payment waits until the
 * subscription has an owner, and a renewal also until the seats that it may pay for exist. Call it
 * whenever either may have come true, as after adopting a subscription.
 */
export async function settleSubscription(ledger: Ledger, shop: Shop, id: string): Promise<void> {
  const waiting = await ledger
    .selectFrom('payments')
    .innerJoin('subscriptions', 'subscriptions.id', 'payments.subscriptionId')
    .select(['payments.id', 'ownerEmail', 'subscriptions.orderId'])
    .where('subscriptions.id', '=', id)
    .where('ownerEmail', 'is not', null)
    .where('applied', '=', false)
    .where('origin', 'in', ['subscription_update', 'subscription_recurring'])
    .orderBy((eb) => eb('origin', '=', 'subscription_recurring'))
    .orderBy('paidAt')
    .execute();

  for (const { id: paymentId, ownerEmail: email, orderId } of waiting) {
    const payment = await readPayment(ledger, paymentId);
    if (!payment) continue;
    const isRenewal = payment.origin === 'subscription_recurring';
    if (isRenewal && (await hasPendingSeats(ledger, id))) return;
    const problem = isRenewal
      ? await applyRenewal(ledger, payment)
      : await applySeatPayment(ledger, shop, payment);
    await ledger
      .updateTable('payments')
      .set({ applied: true, orderId, problem: problem ?? null })
      .where('id', '=', paymentId)
      .execute();
    if (isRenewal) {
      const entry = { at: payment.paidAt, email, orderId, subscriptionId: id };
      await recordHistory(ledger, [
        { ...entry, kind: 'renewed', actor: 'paddle', reason: problem, detail: { paymentId } },
      ]);
    }
    await applyAdjustments(ledger, shop, paymentId);
  }
}
