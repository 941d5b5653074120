import type { Catalogue } from '@aerodeck/shared-domain';
import { useCart, type CartLine } from '@aerodeck/shared-domain/cart';
import { Notice, Price } from '@aerodeck/shared-ui';
import { useMemo, useState, type ReactNode } from 'react';
import { EmptyCart } from '../cart/empty-cart';
import { priceCart, toOrderLine } from '../cart/price-cart';
import { UnavailableLines } from '../cart/unavailable-lines';
import { findFirstPayment } from '../order/purchases';
import { OwnerOnly } from './owner-only';
import { PayOrder } from './pay-order';
import { needsOwner } from './place-order';

export function PayCart({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const live = useCart((cart) => cart.lines);
  // Once there is an order, a change in another tab must not close the card form or misdescribe it.
  const [committed, setCommitted] = useState<CartLine[]>();
  const cart = committed ?? live;
  const { payments, unavailable } = useMemo(() => priceCart(catalogue, cart), [catalogue, cart]);
  const [payment, second] = payments;
  const gone = (
    <UnavailableLines lines={unavailable.filter(({ id }) => live.some((line) => line.id === id))} />
  );
  if (!payment) {
    return (
      <>
        {gone}
        <EmptyCart />
      </>
    );
  }

  const lines = payment.entries.map(toOrderLine);
  const form = (
    <PayOrder
      payment={payment}
      rest={second?.entries.map(toOrderLine) ?? []}
      onCommit={(commit) => setCommitted(commit ? cart : undefined)}
    />
  );
  return (
    <>
      {gone}
      {second && (
        <Notice title="Payment 1 of 2">
          Monthly and annual items are paid separately. Your {second.quote.renewal?.interval} items
          (<Price amount={second.quote.total} />) come next.
        </Notice>
      )}
      {!second && findFirstPayment(lines) && (
        <Notice title="Payment 2 of 2">
          The first payment is done. This one completes your purchase.
        </Notice>
      )}
      {needsOwner(lines) ? <OwnerOnly>{form}</OwnerOnly> : form}
    </>
  );
}
