import type { Catalogue } from '@aerodeck/module-kit/domain';
import { useCart } from '@aerodeck/module-kit/cart';
import {
  priceCart,
  useCartCode,
  useOwnCart,
  useStartCheckout,
} from '@aerodeck/module-kit/checkout';
import { Button, Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { CodeControl } from '../code/code-control';
import { RecentOrders } from '../order/recent-orders';
import { OtherWays } from '../organisation/other-ways';
import { CartTotals } from '../summary/cart-totals';
import { SummaryLayout } from '../summary/summary-layout';
import { BarredLines, WhyBarred } from './barred-lines';
import { CartItem } from './cart-item';
import styles from './cart.module.css';
import { EmptyCart } from './empty-cart';
import { useRemoval } from './use-removal';

export function CartContents({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const lines = useCart((cart) => cart.lines);
  const startCheckout = useStartCheckout();
  const { payments, barred, checking } = useOwnCart(catalogue, lines);
  const code = useCartCode(payments);
  const [remove, removal] = useRemoval(catalogue);
  const leftOut = priceCart(
    catalogue,
    barred.map(({ line }) => line),
  ).payments;
  const entries = [...payments, ...leftOut].flatMap((payment) => payment.entries);

  return (
    <>
      <RecentOrders />
      {removal}
      <BarredLines
        catalogue={catalogue}
        lines={barred.filter(({ why }) => why === 'off-sale')}
        onRemove={remove}
      />
      {lines.length === 0 && <EmptyCart />}
      {entries.length > 0 && (
        <SummaryLayout
          summary={
            <>
              <CartTotals quotes={code.payments.map(({ quote }) => quote)} />
              {payments.length > 0 && <CodeControl code={code} />}
              <Button
                size="large"
                disabled={payments.length === 0}
                busy={checking || code.checking}
                onClick={() => startCheckout(payments)}
              >
                Checkout
              </Button>
              <p className={styles.back}>
                <Link to="/">Keep shopping</Link>
              </p>
              {payments.length > 0 && <OtherWays payments={payments} />}
            </>
          }
        >
          <ul aria-label="Items in your cart" className={styles.items}>
            {entries.map((entry) => {
              const mark = barred.find(({ line }) => line.id === entry.line.id);
              return (
                <CartItem key={entry.line.id} entry={entry} onRemove={() => remove(entry.line)}>
                  {mark && <WhyBarred barred={mark} subject="This" />}
                </CartItem>
              );
            })}
          </ul>
        </SummaryLayout>
      )}
    </>
  );
}
