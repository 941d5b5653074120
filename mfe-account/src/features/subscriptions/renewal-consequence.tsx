import { formatPrice, type RenewalPreview, type Subscription } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { formatDate, formatLastDay, layout, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { countUnits, itemTitle } from './describe-subscription';
import { KeyEndings } from './key-endings';

type Item = RenewalPreview['items'][number];

interface ConsequenceProps {
  preview: RenewalPreview;
  subscription: Subscription;
}

export function StopConsequence(props: ConsequenceProps): ReactNode {
  const { atOnce, items, nextPayment } = props.preview;
  return (
    <>
      {atOnce && (
        <Notice tone="warning">
          {props.subscription.status === 'paused' ? 'It is paused' : 'Its payment is overdue'}, so
          it ends at once. This cannot be undone.
        </Notice>
      )}
      {items.map((item) => (
        <Named key={item.product} item={item}>
          <p>{describeEnd(item)}</p>
        </Named>
      ))}
      <NewPrices {...props} />
      <p>
        {nextPayment
          ? `The next payment becomes ${formatPrice(nextPayment.amount)} plus VAT, on ${formatDate(nextPayment.date)}.`
          : 'Nothing more is charged.'}{' '}
        Nothing is refunded.{!atOnce && ' You can undo this until the next payment would be due.'}
      </p>
    </>
  );
}

export function ResumeConsequence(props: ConsequenceProps): ReactNode {
  const { items, nextPayment } = props.preview;
  return (
    <>
      {items.map((item) => (
        <Named key={item.product} item={item} />
      ))}
      <NewPrices {...props} />
      <p>
        Nothing is charged today.
        {nextPayment &&
          ` The subscription then costs ${formatPrice(nextPayment.amount)} plus VAT every ${props.subscription.interval === 'annual' ? 'year' : 'month'}, starting on ${formatDate(nextPayment.date)}.`}
      </p>
    </>
  );
}

function Named({ item, children }: { item: Item; children?: ReactNode }): ReactNode {
  return (
    <div className={layout.tight}>
      <h3>{itemTitle(item)}</h3>
      <KeyEndings endings={item.keyEndings} of={item.count} />
      {item.holderEmail && (
        <p className={layout.note}>
          Held by <span translate="no">{displayAddress(item.holderEmail)}</span>
        </p>
      )}
      {children}
    </div>
  );
}

function describeEnd(item: Item): string {
  const [first, last] = [formatLastDay(item.endsAt), formatLastDay(item.lastEndsAt)];
  const when = first === last ? `on ${first}` : `between ${first} and ${last}`;
  const isOver = item.ended === item.count;
  if (item.kind === 'suite') {
    return `Support and updates ${isOver ? 'ended' : 'end'} ${when}. Your Suite keeps working. To get updates again later, you pay a catch-up for each month in between.`;
  }
  const [seats, s] = item.count === 1 ? ['The seat', 's'] : [countUnits(item.count, item), ''];
  return isOver
    ? `The paid time ended ${when}. ${seats} will not work after this.`
    : `${seats} stop${s} working ${when}.`;
}

/** One seat more or fewer can put the others into another tier. */
function NewPrices({ preview, subscription }: ConsequenceProps): ReactNode {
  return preview.newPrices.map(({ product, unitAmount }) => {
    const was = subscription.items.find((item) => item.product === product)?.unitAmount;
    if (was === undefined || was === unitAmount) return null;
    return (
      <Notice key={product} tone={unitAmount > was ? 'warning' : 'neutral'}>
        With this number of seats, each renews at {formatPrice(unitAmount)} instead of{' '}
        {formatPrice(was)}.
      </Notice>
    );
  });
}
