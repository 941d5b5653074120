import { formatPrice, type PricedLine } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Amount, Amounts } from './amounts';

/** How a line's total comes about. */
export function LineItems({
  line,
  discountTitle,
}: {
  line: PricedLine;
  discountTitle: string;
}): ReactNode {
  return (
    <Amounts>
      {line.items.map(({ priceId, title, quantity, amount }) => (
        <Amount
          key={priceId}
          label={title}
          detail={`${quantity} × ${formatPrice(amount)}`}
          cents={quantity * amount}
        />
      ))}
      {line.discount > 0 && <Amount label={discountTitle} cents={-line.discount} />}
    </Amounts>
  );
}
