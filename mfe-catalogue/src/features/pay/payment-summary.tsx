import { Link, Notice } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import type { Payment } from '../cart/price-cart';
import { Amounts, SmallPrint } from '../summary/amounts';
import { LineAmounts } from '../summary/line-amounts';
import { QuoteTotals } from '../summary/quote-totals';
import { ChargeTotals } from './charge-totals';
import type { Charge } from './paddle-checkout';
import styles from './pay.module.css';

interface PaymentSummaryProps {
  payment: Payment;
  charge: Charge | undefined;
  fromCart: boolean;
}

export function PaymentSummary({
  payment: { quote },
  charge,
  fromCart,
}: PaymentSummaryProps): ReactNode {
  return (
    <>
      <div className={styles.between}>
        <h2>Your order</h2>
        {fromCart && <Link to="/cart">Edit cart</Link>}
      </div>
      <Amounts>
        <LineAmounts lines={quote.lines} />
      </Amounts>
      <hr className={styles.rule} />
      {charge ? (
        <ChargeTotals charge={charge} interval={quote.renewal?.interval} />
      ) : (
        <QuoteTotals quote={quote} />
      )}
      {charge && charge.net !== quote.total && (
        <Notice tone="warning">
          The price has changed since you filled your cart. “Due today” is what you will pay.
        </Notice>
      )}
      <SmallPrint>
        {!charge && 'Prices are excluding VAT, which is added in the next step. '}
        {quote.renewal && 'You can cancel renewals at any time.'}
      </SmallPrint>
    </>
  );
}
