import { useCatalogue } from '@aerodeck/module-kit';
import { describeLine, type Payment } from '@aerodeck/module-kit/checkout';
import { Link, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Amounts, Rule, SmallPrint } from '../summary/amounts';
import { CartTotals } from '../summary/cart-totals';
import { CodeAmount } from '../summary/code-amount';
import { LineAmounts } from '../summary/line-amounts';
import { ChargeTotals } from './charge-totals';
import type { Charge } from './paddle-checkout';
import styles from './pay.module.css';

interface PaymentSummaryProps {
  payment: Payment;
  charge: Charge | undefined;
  fromCart: boolean;
  /** Stands below the totals. */
  children: ReactNode;
}

export function PaymentSummary({
  payment: { quote },
  charge,
  fromCart,
  children,
}: PaymentSummaryProps): ReactNode {
  const catalogue = useCatalogue();
  // The lines' own amounts are then those of an older catalogue.
  const hasChanged = charge && charge.net !== quote.total;
  return (
    <>
      <div className={styles.between}>
        <h2>Your order</h2>
        {fromCart && <Link to="/cart">Edit cart</Link>}
      </div>
      {hasChanged && catalogue ? (
        quote.lines.map((line, index) => <p key={index}>{describeLine(catalogue, line)}</p>)
      ) : (
        <Amounts>
          <LineAmounts lines={quote.lines} />
          {charge && <CodeAmount of={[quote]} />}
        </Amounts>
      )}
      <Rule />
      {charge ? (
        <ChargeTotals charge={charge} interval={quote.renewal?.interval} />
      ) : (
        <CartTotals quotes={[quote]} vatNote=", which is added in the next step" />
      )}
      {hasChanged && (
        <Notice tone="warning">
          The price has changed since you filled your cart. “Due today” is what you will pay.
        </Notice>
      )}
      {charge && quote.renewal && <SmallPrint>You can cancel renewals at any time.</SmallPrint>}
      {children}
    </>
  );
}
