import { toCartLine, useCart } from '@aerodeck/shared-domain/cart';
import { useHost } from '@aerodeck/shared-domain/contract';
import type { Line, PlacedOrder } from '@aerodeck/shared-domain';
import { Link, Loading, Notice } from '@aerodeck/shared-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { getOrder } from './get-order';
import { orderPath, readPurchases, settle } from './purchases';

const waitMs = 5000;

/**
 * An order can be paid without its confirmation page ever opening here: the tab was closed, or the
 * link in Paddle's e-mail was used. Its lines must leave the cart before the cart is paid again.
 */
export function PaidMeanwhile({ children }: { children: ReactNode }): ReactNode {
  const host = useHost();
  const [doubtful] = useState(findDoubtfulOrders);
  const [paid, setPaid] = useState<PlacedOrder[] | undefined>(doubtful.length > 0 ? undefined : []);

  useEffect(() => {
    if (doubtful.length === 0) return;
    const checks = doubtful.map(async (order) => {
      // While the shop cannot answer this, it cannot take another order either.
      const found = await getOrder(host, order, AbortSignal.timeout(waitMs)).catch(() => undefined);
      if (!found || found.status === 'pending' || found.status === 'cancelled') return [];
      settle(order.id);
      return [order];
    });
    void Promise.all(checks).then((orders) => setPaid(orders.flat()));
  }, [host, doubtful]);

  if (!paid) return <Loading />;
  return (
    <>
      {paid.map((order) => (
        <Notice key={order.id} tone="success">
          An earlier payment went through, so its items have left your cart.{' '}
          <Link to={orderPath(order)}>See that order</Link>
        </Notice>
      ))}
      {children}
    </>
  );
}

// An order for the cart just as it stands is found again when the shopper goes on to pay.
function findDoubtfulOrders(): PlacedOrder[] {
  const contents = (lines: readonly Line[]): string =>
    lines
      .map(toCartLine)
      .map(({ id, quantity }) => `${id} ${quantity}`)
      .sort()
      .join();
  const cart = contents(useCart.getState().lines);
  return readPurchases()
    .filter(({ stage, handOff }) => stage !== 'settled' && !handOff)
    .filter(({ lines, rest }) => contents([...lines, ...rest]) !== cart)
    .flatMap(({ order }) => order ?? []);
}
