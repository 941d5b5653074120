import type { Catalogue } from '@aerodeck/shared-domain';
import { useCart, type CartLine } from '@aerodeck/shared-domain/cart';
import { useMemo, useState, type ReactNode } from 'react';
import { EmptyCart } from '../cart/empty-cart';
import { priceCart } from '../cart/price-cart';
import { UnavailableLines } from '../cart/unavailable-lines';
import { PayPayments } from './pay-payments';

export function PayCart({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const live = useCart((cart) => cart.lines);
  // Once there is an order, a change in another tab must not close the card form or misdescribe it.
  const [committed, setCommitted] = useState<CartLine[]>();
  const cart = committed ?? live;
  const { payments, unavailable } = useMemo(() => priceCart(catalogue, cart), [catalogue, cart]);
  const gone = (
    <UnavailableLines lines={unavailable.filter(({ id }) => live.some((line) => line.id === id))} />
  );
  return (
    <>
      {gone}
      {payments.length > 0 ? (
        <PayPayments
          payments={payments}
          onCommit={(commit) => setCommitted(commit ? cart : undefined)}
        />
      ) : (
        <EmptyCart />
      )}
    </>
  );
}
