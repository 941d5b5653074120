import type { Catalogue } from '@aerodeck/shared-domain';
import { useCart } from '@aerodeck/shared-domain/cart';
import { Button, Link } from '@aerodeck/shared-ui';
import { Fragment, useMemo, type ReactNode } from 'react';
import { SmallPrint } from '../summary/amounts';
import { QuoteTotals } from '../summary/quote-totals';
import { SummaryLayout } from '../summary/summary-layout';
import { CartItem } from './cart-item';
import styles from './cart.module.css';
import { EmptyCart } from './empty-cart';
import { priceCart } from './price-cart';
import { UnavailableLines } from './unavailable-lines';
import { useStartCheckout } from './use-start-checkout';

export function CartContents({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const lines = useCart((cart) => cart.lines);
  const startCheckout = useStartCheckout();
  const { payments, unavailable } = useMemo(() => priceCart(catalogue, lines), [catalogue, lines]);
  const inSteps = payments.length > 1;

  return (
    <>
      <UnavailableLines lines={unavailable} />
      {payments.length === 0 ? (
        <EmptyCart />
      ) : (
        <SummaryLayout
          summary={
            <>
              {payments.map(({ quote }, index) => (
                <Fragment key={index}>
                  {inSteps && (
                    <h2 className={styles.step}>
                      Payment {index + 1}: {quote.renewal?.interval} items
                    </h2>
                  )}
                  <QuoteTotals quote={quote} />
                </Fragment>
              ))}
              <SmallPrint>
                {inSteps && 'Monthly and annual items are paid separately, one after the other. '}
                Prices are excluding VAT.
              </SmallPrint>
              <Button size="large" onClick={() => startCheckout(lines)}>
                Checkout
              </Button>
              <p className={styles.back}>
                <Link to="/">Keep shopping</Link>
              </p>
            </>
          }
        >
          <ul aria-label="Items in your cart" className={styles.items}>
            {payments
              .flatMap(({ entries }) => entries)
              .map((entry) => (
                <CartItem key={entry.line.id} entry={entry} />
              ))}
          </ul>
        </SummaryLayout>
      )}
    </>
  );
}
