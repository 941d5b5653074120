import type { AttentionItem } from '@aerodeck/module-kit/domain';
import { useHost } from '@aerodeck/module-kit';
import { ButtonLink, count, ExternalLink, formatLastDay, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { KeyEndings } from '../subscriptions/key-endings';
import { UpdateCardButton } from '../subscriptions/update-card-button';

const extend = (label: string): ReactNode => (
  <ButtonLink to="/buy-suite-nc-support-extension" size="small">
    {label}
  </ButtonLink>
);

/** Licences of one product can end on different days, and the item has the first. */
const when = ({ count, paidUntil }: { count: number; paidUntil: string }): string =>
  `${count > 1 ? 'on or after' : 'on'} ${formatLastDay(paidUntil)}`;

export function AttentionNotice({ item }: { item: AttentionItem }): ReactNode {
  const support = <ExternalLink href={useHost().settings.supportUrl}>Contact support</ExternalLink>;
  const subject =
    'count' in item && item.count > 1
      ? `${count(item.count, 'licence')} of ${item.title}`
      : item.title;

  switch (item.kind) {
    case 'payment-failed':
      return (
        <Notice
          tone="danger"
          title="A payment failed"
          action={<UpdateCardButton subscriptionId={item.subscriptionId} overdue />}
        >
          We could not renew {item.title}.
          {item.graceEndsAt &&
            (item.graceEnded
              ? ` Its seats stopped working on ${formatLastDay(item.graceEndsAt)}, and work again once it is paid.`
              : ` Without a payment, its seats work only until ${formatLastDay(item.graceEndsAt)}.`)}
          <KeyEndings endings={item.keyEndings} of={item.count} />
        </Notice>
      );
    case 'order-held':
      return (
        <Notice tone="warning" title="We are checking an order" action={support}>
          We have your payment for {subject}, and will write to you. Please do not pay again.
        </Notice>
      );
    case 'licences-suspended':
      return (
        <Notice tone="danger" title="Suspended" action={support}>
          {subject} cannot be activated until the suspension is lifted.
        </Notice>
      );
    case 'support-lapsed':
      return (
        <Notice tone="warning" title="Support has ended" action={extend('Catch up')}>
          Support for {subject} ended {when(item)}. The Suite keeps working, but gets no newer
          updates.
        </Notice>
      );
    case 'support-ending':
      return (
        <Notice title="Support ends soon" action={extend('Extend support')}>
          Support for {subject} ends {when(item)}.
        </Notice>
      );
  }
}
