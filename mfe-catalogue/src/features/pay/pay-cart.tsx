import type { Catalogue } from '@aerodeck/module-kit/domain';
import { useCart } from '@aerodeck/module-kit/cart';
import { useOwnCart, type Payment } from '@aerodeck/module-kit/checkout';
import { Loading } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { BarredLines } from '../cart/barred-lines';
import { EmptyCart } from '../cart/empty-cart';
import { useRemoval } from '../cart/use-removal';
import { RecentOrders } from '../order/recent-orders';
import { PayPayments } from './pay-payments';

export function PayCart({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const lines = useCart((cart) => cart.lines);
  const { payments: live, barred, checking } = useOwnCart(catalogue, lines);
  // Once there is an order, a change in another tab must not close the card form or misdescribe it.
  const [committed, setCommitted] = useState<Payment[]>();
  const [remove, removal] = useRemoval(catalogue);
  const payments = committed ?? live;
  return (
    <>
      <RecentOrders />
      {removal}
      <BarredLines catalogue={catalogue} lines={barred} onRemove={remove} />
      {checking && !committed ? (
        <Loading />
      ) : payments.length > 0 ? (
        <PayPayments
          payments={payments}
          onCommit={(commit) => setCommitted(commit ? payments : undefined)}
        />
      ) : (
        lines.length === 0 && <EmptyCart />
      )}
    </>
  );
}
