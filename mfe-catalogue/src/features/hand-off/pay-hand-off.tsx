import type { Catalogue } from '@aerodeck/module-kit/domain';
import { useHost } from '@aerodeck/module-kit';
import { toCartLine } from '@aerodeck/module-kit/cart';
import {
  forgetCancelledInvoices,
  isPaid,
  orderPath,
  priceCart,
  usePurchases,
  type Purchase,
} from '@aerodeck/module-kit/checkout';
import { ButtonLink, EmptyState, Notice } from '@aerodeck/module-kit/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { PayPayments } from '../pay/pay-payments';
import { IgnoredAddOns } from '../summary/ignored-add-ons';
import type { HandedCart } from './hand-off';
import { ReturnLink } from './return-link';

interface PayHandOffProps {
  catalogue: Catalogue;
  cart: HandedCart | 'damaged';
}

/** Pays for the lines that another site handed over. The shop's own cart has no part in it. */
export function PayHandOff({ catalogue, cart }: PayHandOffProps): ReactNode {
  const live = usePurchases();
  // Once there is an order, its payment leads on to the confirmation and leaves this page as it is.
  const [committed, setCommitted] = useState<Purchase[]>();
  const host = useHost();
  const handOffId = cart === 'damaged' ? undefined : cart.id;
  useEffect(() => {
    if (handOffId) void forgetCancelledInvoices(host, handOffId);
  }, [host, handOffId]);
  if (cart === 'damaged') {
    return (
      <EmptyState
        title="This checkout link is damaged"
        action={<ButtonLink to="/">Go to the shop</ButtonLink>}
      >
        Go back to the site that you came from, and check out again.
      </EmptyState>
    );
  }

  const { lines, ...given } = cart;
  // The link stays in the browser's history, and must not take the same payment twice.
  const done = (committed ?? live)
    .filter(isPaid)
    .filter((purchase) => purchase.handOff?.id === given.id);
  // The site never hears of a code that was typed here for the first payment.
  const handOff = { ...given, code: given.code ?? done[0]?.handOff?.code };
  const paid = new Set(
    done.flatMap((purchase) => purchase.lines.map(toCartLine)).map(({ id }) => id),
  );
  const { payments, unavailable } = priceCart(
    catalogue,
    lines.filter(({ id }) => !paid.has(id)),
  );
  const order = done[0]?.order;

  return (
    <>
      <ReturnLink handOff={handOff} />
      {unavailable.map(({ id, product }) => (
        <Notice key={id} tone="warning">
          “{product.slice(0, 60)}” is not on sale. You will not be charged for it.
        </Notice>
      ))}
      <IgnoredAddOns
        codes={payments.flatMap(({ quote }) => quote.lines.flatMap((line) => line.ignoredAddOns))}
      />
      {payments.length > 0 ? (
        <PayPayments
          payments={payments}
          handOff={handOff}
          onCommit={(commit) => setCommitted(commit ? live : undefined)}
        />
      ) : order ? (
        <EmptyState
          title={`You have ${done[0]?.invoiced ? 'ordered' : 'paid for'} these items`}
          action={<ButtonLink to={orderPath(order)}>View your order</ButtonLink>}
        />
      ) : (
        <EmptyState
          title="There is nothing to pay for"
          action={<ButtonLink to="/">Go to the shop</ButtonLink>}
        />
      )}
    </>
  );
}
