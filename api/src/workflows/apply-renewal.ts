import { addGrants } from '../domain/licences/issue-licences';
import type { Payment } from '../domain/payments/read-payment';
import { reopenRefunds } from '../domain/payments/store-adjustments';
import type { Locked } from '../domain/schema/tables';
import { markPaidThrough } from '../domain/subscriptions/links';

/**
 * Gives the period of a completed renewal to the licences that it paid for. Paddle moves the billing
 * period forward before it collects, so nothing else extends a licence.
 * Returns what the operator should know, if anything.
 */
export async function applyRenewal(tx: Locked, payment: Payment): Promise<string | undefined> {
  const { subscriptionId, periodStartsAt, periodEndsAt } = payment;
  if (!periodStartsAt || !periodEndsAt) return 'The renewal names no billing period.';
  const ofSubscription = tx.selectFrom('links').where('subscriptionId', '=', subscriptionId);
  const all = await ofSubscription
    .selectAll()
    // Should Paddle have billed a licence that was stopped too late, the owner gets that period.
    .orderBy('leftAt', (order) => order.desc().nullsFirst())
    .orderBy('licenceId')
    .execute();
  const joined = all.filter((link) => link.firstPeriodStartsAt < periodStartsAt);
  // From before an imported subscription was adopted.
  if (all.length > 0 && joined.length === 0) return undefined;

  const wasRenewing = ({ leftAt }: { leftAt: Date | null }) => !leftAt || leftAt > periodStartsAt;
  const waiting = new Set(joined.filter((link) => wasRenewing(link) || link.state === 'stopped'));
  const problems: string[] = [];
  for (const line of payment.lines.filter(({ quantity }) => quantity > 0)) {
    const paid = [...waiting]
      .filter((link) => [link.priceId, ...link.formerPriceIds].includes(line.priceId))
      .slice(0, line.quantity);
    for (const link of paid) waiting.delete(link);
    const renewing = paid.filter(wasRenewing).length;
    if (renewing < line.quantity) {
      problems.push(`Paid for ${line.quantity} of ${line.priceId}, but ${renewing} were to renew.`);
    }
    await addGrants(
      tx,
      paid.map(({ licenceId, leadMs }) => ({
        licenceId,
        kind: 'period',
        lineId: line.id,
        endsAt: new Date(periodEndsAt.getTime() + leadMs),
      })),
    );
    await markPaidThrough(tx, paid, periodEndsAt);
  }
  await reopenRefunds(tx, payment.id);
  const unpaid = [...waiting].filter(({ state }) => state === 'renewing').length;
  if (unpaid > 0) problems.push(`${unpaid} of the licences that were to renew were not paid for.`);
  return problems.join(' ') || undefined;
}
