import { formatPrice, type AnswerOf } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { count } from '@aerodeck/module-kit/ui';
import { formatEnd } from './format-time';

export type Entry = AnswerOf<'POST /api/admin/audit'>['entries'][number];

/**
 * The kinds whose own name does not read well. Any other is spelt out, also a newer server's. What
 * staff do keeps its name, because the audit log is searched by it.
 */
const titles: Record<string, string> = {
  'order-fulfilled': 'Order paid',
  'order-rebuilt': 'Order rebuilt from Paddle',
  renewed: 'Subscription renewed',
  refunded: 'Payment refunded',
  'charged-back': 'Payment charged back',
  'subscription-active': 'Subscription running again',
  'subscription-ending': 'Subscription set to end',
  'subscription-adopted': 'Subscription imported',
  'paddle-kept-address': 'Paddle kept the old billing address',
};

const actors = { customer: 'Customer', operator: 'Operator', paddle: 'Paddle', shop: 'The shop' };

export function titleOf({ kind }: Entry): string {
  const words = kind.replace(/[-_]/g, ' ');
  return titles[kind] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export function actorOf({ actor, actorName }: Entry): string {
  return actorName ? displayAddress(actorName) : actors[actor];
}

/** What it was done to, and how. An erasure empties `detail`, so each part may be missing. */
export function particularsOf(entry: Entry): string {
  const { licences, keyEnding, orderId, detail } = entry;
  const text = (name: string): string => (typeof detail[name] === 'string' ? detail[name] : '');
  const number = (name: string): number => (typeof detail[name] === 'number' ? detail[name] : 0);
  const [until, from, to, currency] = ['until', 'from', 'to', 'currency'].map(text);
  const amount = number('amount');
  return [
    keyEnding ? `key …${keyEnding}` : licences > 0 && count(licences, 'licence'),
    orderId && `order ${orderId.slice(0, 8)}`,
    text('code'),
    number('percent') && `${number('percent')}%`,
    until && `until ${formatEnd(until)}`,
    from && (to ? `${from} to ${to}` : `from ${displayAddress(from)}`),
    amount && (currency === 'EUR' ? formatPrice(amount) : `in ${currency}`),
    number('licences') && count(number('licences'), 'licence'),
    ...['device', 'subject', 'what', 'name', 'email', 'role', 'purchaseOrder'].map(text),
    text('partner') && `partner ${text('partner')}`,
    Array.isArray(detail.modules) && detail.modules.join(', '),
  ]
    .filter(Boolean)
    .join(' · ');
}
