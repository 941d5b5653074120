import { formatPrice, type Subscription, type SubscriptionItem } from '@aerodeck/module-kit/domain';
import { formatDate } from '@aerodeck/module-kit/ui';
import { count } from '../../text/count';

export function subscriptionTitle({ items }: Subscription): string {
  const [first] = items;
  if (!first) return 'Subscription';
  return items.length === 1 ? itemTitle(first) : `${itemTitle(first)} and ${items.length - 1} more`;
}

export function itemTitle({ kind, title }: SubscriptionItem): string {
  return kind === 'suite' ? `Support for ${title}` : title;
}

export function countUnits(number: number, { kind }: SubscriptionItem): string {
  return count(number, kind === 'suite' ? 'licence' : 'seat');
}

/** The next payment or the end, whichever is to come, under its label. */
export function outlook({ status, nextPayment, endsAt }: Subscription): Record<string, string> {
  if (nextPayment) {
    const [amount, date] = [formatPrice(nextPayment.amount), formatDate(nextPayment.date)];
    return status === 'past-due'
      ? { Overdue: `${amount} since ${date}` }
      : { 'Next payment': `${amount} on ${date}` };
  }
  return endsAt ? { [status === 'cancelled' ? 'Ended on' : 'Ends on']: formatDate(endsAt) } : {};
}
