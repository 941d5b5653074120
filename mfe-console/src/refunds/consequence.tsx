import { formatPrice } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { count, formatAmount, formatLastDay, layout, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { describeOffline } from '../customer/licences/chosen';
import type { Preview } from './use-refund-preview';

type Changes = NonNullable<Preview['consequence']>;

function describeLicences(change: Changes['licences'][number]): string {
  const { title, kind, held, keyEndings, revoked, shortened, lostAddOns, stopsRenewing } = change;
  const keys = keyEndings.map((ending) => `…${ending}`).join(', ');
  const more = change.count > keyEndings.length ? ' and more' : '';
  const term = kind === 'suite' ? 'support until' : 'valid until';
  const effects = [
    revoked && 'revoked',
    shortened &&
      `${term} ${formatLastDay(shortened.to)}${shortened.isOver ? ', which has passed,' : ''} instead of ${formatLastDay(shortened.from)}`,
    lostAddOns.length > 0 && `without ${lostAddOns.join(' and ')}`,
    stopsRenewing && 'no longer renewed',
  ];
  const holders = held > 0 ? ` This affects ${count(held, 'seat holder')}.` : '';
  const owner = change.givenTo
    ? ` The buyer has given this to ${displayAddress(change.givenTo)}, who gets no money.`
    : '';
  return `${count(change.count, 'licence')} of ${title} (${keys}${more}): ${effects.filter(Boolean).join('; ')}.${holders}${owner}`;
}

function describeRenewal({ interval, before, after }: Changes['renewals'][number]): string {
  const was = `${formatPrice(before)} a ${interval === 'monthly' ? 'month' : 'year'}`;
  if (after === 0) return `The subscription of ${was}, excluding VAT, ends.`;
  if (after === before) return `The subscription goes on at ${was}, excluding VAT.`;
  return `The subscription renews at ${formatPrice(after)} instead of ${was}, excluding VAT.`;
}

export function Consequence({ preview }: { preview: Preview }): ReactNode {
  const { consequence, obstacle, currency } = preview;
  if (!consequence) {
    return (
      <Notice tone="warning" title="Nothing can be refunded now">
        {obstacle}
      </Notice>
    );
  }
  const { amount, licences, offlineDevices, renewals, closesOrder, listed } = consequence;
  const sentences = [
    ...(licences.length > 0 ? licences.map(describeLicences) : ['No licence changes.']),
    describeOffline(offlineDevices),
    ...renewals.map(describeRenewal),
    closesOrder && 'The order is marked as refunded.',
    listed && 'The refund goes in the inbox, for you to decide whether a licence should change.',
  ].filter(Boolean);
  return (
    <div className={layout.tight}>
      <p>
        <strong>{formatAmount(amount, currency)}</strong>, with VAT, goes back to the buyer. This
        cannot be undone. Once Paddle approves:
      </p>
      <ul className={layout.bullets}>
        {sentences.map((sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}
