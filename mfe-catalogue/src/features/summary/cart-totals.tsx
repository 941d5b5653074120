import type { Quote } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Amount, Amounts, SmallPrint } from './amounts';
import { CodeAmount } from './code-amount';

interface CartTotalsProps {
  /** One for each payment. */
  quotes: Quote[];
  /** Follows "Prices are excluding VAT". */
  vatNote?: string;
}

export function CartTotals({ quotes, vatNote = '' }: CartTotalsProps): ReactNode {
  const inSteps = quotes.length > 1;
  const renewals = quotes.flatMap(({ renewal }) => renewal ?? []);
  const due = quotes.reduce((sum, { total }) => sum + total, 0);
  const off = quotes.reduce((sum, { codeDiscount = 0 }) => sum + codeDiscount, 0);
  return (
    <>
      <Amounts>
        {off > 0 && <Amount label="Subtotal" cents={due + off} />}
        <CodeAmount of={quotes} />
        {inSteps &&
          quotes.map(({ total, renewal }, index) => (
            <Amount
              key={index}
              label={`Payment ${index + 1}: ${renewal?.interval} items`}
              cents={total}
            />
          ))}
        <Amount total label="Due today" cents={due} />
        {renewals.map(({ amount, interval }) => (
          <Amount key={interval} label="Renews at" cents={amount} per={interval} />
        ))}
      </Amounts>
      <SmallPrint>
        {inSteps && 'Monthly and annual items are paid separately, one after the other. '}
        Prices are excluding VAT{vatNote}.
        {renewals.length > 0 && ' You can cancel renewals at any time.'}
      </SmallPrint>
    </>
  );
}
