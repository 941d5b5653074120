import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { insertAll } from '../schema/rows';
import type { Locked } from '../schema/tables';

/** Links know only today's price. A word that comes late is kept too, as it tells of its own day. */
export function noteRenewalAmount(
  tx: Locked,
  { id, status, endsAt, pausesAt, interval, items, updatedAt }: PaddleSubscription,
  occurredAt: string,
): Promise<void> {
  const renews = (status === 'active' || status === 'past-due') && !endsAt && !pausesAt;
  const amount = items.reduce((sum, { quantity, unitAmount }) => sum + quantity * unitAmount, 0);
  const yearly = renews ? amount * (interval === 'annual' ? 1 : 12) : 0;
  const row = { subscriptionId: id, at: updatedAt, occurredAt, yearly };
  return insertAll(tx, 'renewalAmounts', [row], { skipKnown: true });
}
