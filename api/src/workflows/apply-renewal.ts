import { sql } from 'kysely';
import { addGrants } from '../domain/licences/issue-licences';
import type { Payment } from '../domain/payments/read-payment';
import type { Ledger } from '../domain/schema/ledger';
import { anyOf } from '../platform/database/sql';

/**
 * Gives the period of a completed renewal to the licences that it paid for. Paddle moves the billing
 * period forward before it collects, so nothing else extends a licence.
 * Returns what the operator should know, if anything.
 */
export async function applyRenewal(ledger: Ledger, payment: Payment): Promise<string | undefined> {
  const { subscriptionId, periodStartsAt, periodEndsAt } = payment;
  if (!periodStartsAt || !periodEndsAt) return 'The renewal names no billing period.';
  const ofSubscription = ledger.selectFrom('links').where('subscriptionId', '=', subscriptionId);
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
      ledger,
      paid.map(({ licenceId, leadMs }) => ({
        licenceId,
        kind: 'period',
        lineId: line.id,
        endsAt: new Date(periodEndsAt.getTime() + leadMs),
      })),
    );
    await ledger
      .updateTable('links')
      .set({ paidThrough: sql`greatest(paid_through, ${periodEndsAt})` })
      .where('subscriptionId', '=', subscriptionId)
      .where('licenceId', '=', anyOf(paid.map(({ licenceId }) => licenceId)))
      .execute();
  }
  const unpaid = [...waiting].filter(({ state }) => state === 'renewing').length;
  if (unpaid > 0) problems.push(`${unpaid} of the licences that were to renew were not paid for.`);
  return problems.join(' ') || undefined;
}
