import type { Line } from '@aerodeck/module-kit/domain';
import { toCartLine, useCart, type CartLine } from '@aerodeck/module-kit/cart';
import {
  checkOpenOrders,
  findOrderToken,
  isPaid,
  isSinceSignOut,
  orderPath,
  useHandOffs,
  usePurchases,
} from '@aerodeck/module-kit/checkout';
import { useHost } from '@aerodeck/module-kit';
import { Link, Notice } from '@aerodeck/module-kit/ui';
import { useEffect, useState, type ReactNode } from 'react';

const recentMs = 24 * 60 * 60 * 1000;

/**
 * Keeps a shopper from paying twice without knowing it. It names a payment whose confirmation was
 * never seen, and a recent one for the line on show, or for the cart that is now empty.
 */
export function RecentOrders({ of }: { of?: CartLine }): ReactNode {
  const host = useHost();
  const paid = usePurchases().filter(isPaid);
  const handOffs = useHandOffs();
  const cartIsEmpty = useCart(({ lines }) => lines.length === 0);
  const [since] = useState(() => Date.now() - recentMs);

  useEffect(() => {
    const check = (): void => void (document.hidden || checkOpenOrders(host));
    check();
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, [host]);

  const concerns = (startedAt: number, lines: Line[]): boolean =>
    startedAt > since && lines.some((line) => (of ? toCartLine(line).id === of.id : cartIsEmpty));
  const recent = paid
    .filter(isSinceSignOut)
    .find(({ startedAt, lines }) => concerns(startedAt, lines));
  const bought = recent ?? handOffs.find((sent) => concerns(sent.startedAt, sent.paid));
  return (
    <>
      {paid
        .filter(({ unseen }) => unseen)
        .map(({ order, handOff }) => (
          <Notice key={order.id} tone="success">
            An earlier payment went through{!handOff && ', so its items have left your cart'}.{' '}
            {findOrderToken(order.id) && <Link to={orderPath(order)}>See that order</Link>}
          </Notice>
        ))}
      {bought && !recent?.unseen && (
        <Notice tone="success">
          {of
            ? 'You have just bought this. Checkout would buy it again.'
            : `You have just ${recent?.invoiced ? 'been invoiced' : 'paid'} for an order.`}{' '}
          {recent ? (
            <Link to={orderPath(recent.order)}>See your order</Link>
          ) : (
            'Its keys are in our e-mail.'
          )}
        </Notice>
      )}
    </>
  );
}
