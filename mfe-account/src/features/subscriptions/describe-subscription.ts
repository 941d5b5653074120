import { formatPrice, type Subscription, type SubscriptionItem } from '@aerodeck/module-kit/domain';
import { count, formatDate, formatLastDay } from '@aerodeck/module-kit/ui';

type Kind = Pick<SubscriptionItem, 'kind'>;

const reasons: Record<NonNullable<Subscription['ended']>['reason'], string> = {
  cancelled: 'Cancelled',
  unpaid: 'A renewal was not paid',
  refunded: 'Refunded',
  revoked: 'Licence revoked',
  transferred: 'Licence transferred',
  replaced: 'Replaced by a newer subscription',
};

export function subscriptionTitle({ items }: Subscription): string {
  const [first] = items;
  if (!first) return 'Subscription';
  return items.length === 1 ? itemTitle(first) : `${itemTitle(first)} and ${items.length - 1} more`;
}

export function itemTitle({ kind, title }: Kind & { title: string }): string {
  return kind === 'suite' ? `Support for ${title}` : title;
}

export function countUnits(number: number, { kind }: Kind): string {
  return count(number, kind === 'suite' ? 'licence' : 'seat');
}

export function countLicences({ items }: Subscription): number {
  return items.reduce((total, { quantity, stopped }) => total + quantity + stopped, 0);
}

/** The next payment or the end, whichever is to come, under its label. */
export function outlook(subscription: Subscription): Record<string, string> {
  const { status, nextPayment, ended, items, invoicing } = subscription;
  if (nextPayment && !ended) {
    const [amount, date] = [formatPrice(nextPayment.amount), formatDate(nextPayment.date)];
    const renewal = invoicing?.unpaid.findLast(({ reason }) => reason === 'renewal');
    if (invoicing && !renewal) return { 'Next invoice': `${amount} on ${date}` };
    return (renewal ? renewal.status === 'overdue' : status === 'past-due')
      ? { Overdue: `${amount} since ${date}` }
      : { 'Next payment': `${amount} on ${date}` };
  }
  // The end is the licences'. Billing ends sooner for support that was bought early.
  const covers = items.flatMap(({ cover }) => cover ?? []);
  const ends = covers.flatMap(({ paidUntil, lastPaidUntil }) => [paidUntil, lastPaidUntil]).sort();
  const [first, last] = [ends[0], ends.at(-1)].map((end) => end && formatLastDay(end));
  const days = first === last ? first : `${first} to ${last}`;
  const runs = items.some(
    ({ cover, quantity, stopped }) => cover && cover.unpaid < quantity + stopped,
  );
  if (!ended) return days ? { [runs && status === 'ending' ? 'Ends on' : 'Paid until']: days } : {};
  const why = { Reason: reasons[ended.reason] };
  return days && runs
    ? { 'Paid until': days, ...why }
    : { 'Ended on': formatDate(ended.at), ...why };
}

/** What has become of an item's licences, where that is not simply that they run. */
export function explainCover(
  { status, invoicing }: Subscription,
  item: SubscriptionItem,
): string | undefined {
  const { cover, kind } = item;
  if (!cover) return undefined;
  const day = formatLastDay(cover.endsAt);
  const lost =
    kind === 'suite'
      ? `Support for ${countUnits(cover.ended, item)} ended on ${day}`
      : `${countUnits(cover.ended, item)} stopped working on ${day}`;
  if (
    invoicing ? invoicing.unpaid.some(({ reason }) => reason === 'renewal') : status === 'past-due'
  ) {
    if (cover.ended > 0) return `${lost}.`;
    return `Without a payment, ${kind === 'suite' ? 'support runs' : 'the seats work'} until ${day}.`;
  }
  if (cover.refunded > 0) {
    const now = cover.ended > 0 ? lost : `It is paid until ${day}`;
    return `The last renewal was refunded. ${now}. The next payment starts a new period, unless you cancel.`;
  }
  return cover.ended > 0 ? `${lost}.` : undefined;
}
