import { formatPrice } from '@aerodeck/module-kit/domain';
import { Facts, formatAmount, layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { formatTime } from '../history/format-time';
import type { InboxItem, InboxList } from './use-inbox';
import { wording } from './wording';

export function ItemFacts({ list, item }: { list: InboxList['list']; item: InboxItem }): ReactNode {
  const { noun, amount: amountLabel = 'Amount' } = wording[list];
  const { id, at, subject, ordered, amount, attempts, problem } = item;
  return (
    <>
      <Facts
        facts={{
          [noun]: subject,
          Ordered: ordered?.lines.map((line) => `${line.quantity} × ${line.title}`).join(', '),
          'Price, without tax': ordered && formatPrice(ordered.total),
          [amountLabel]: amount && formatAmount(amount.total, amount.currency),
          Since: at && formatTime(at),
          Tries: attempts?.toLocaleString('en'),
        }}
      />
      <div className={layout.note}>
        {problem && <p>{problem}</p>}
        <p>
          {noun}{' '}
          <code translate="no" className={layout.key}>
            {id}
          </code>
        </p>
      </div>
    </>
  );
}
