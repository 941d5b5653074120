import { Refusal } from '../../refusal';
import type { Billing } from './billing';
import { day } from './clock';
import type { Subscription } from './records';

const limits = [
  { code: 'subscription_immediate_charge_hour_limit_exceeded', most: 20, within: day / 24 },
  { code: 'subscription_immediate_charge_24_hour_limit_exceeded', most: 100, within: day },
];

/** Paddle's reasons not to bill a change at once. Each passes with time. */
export function refuseCharge(billing: Billing, { id }: Subscription): void {
  const adjustments = billing.adjustments.all().filter((one) => one.subscription_id === id);
  if (adjustments.some(({ status }) => status === 'pending_approval')) {
    const detail = 'A refund of this subscription is waiting for approval.';
    throw new Refusal(400, 'subscription_outstanding_pending_refund', detail);
  }
  const ages = billing.transactions
    .all()
    .filter((one) => one.subscription_id === id && one.origin === 'subscription_update')
    .map(({ created_at }) => billing.clock.now().getTime() - Date.parse(created_at));
  for (const { code, most, within } of limits) {
    if (ages.filter((age) => age < within).length >= most) {
      throw new Refusal(429, code, `This subscription has had ${most} immediate charges.`);
    }
  }
}
