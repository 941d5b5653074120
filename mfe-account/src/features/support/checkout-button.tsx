import type { Catalogue, Line } from '@aerodeck/module-kit/domain';
import { toCartLine, useCart } from '@aerodeck/module-kit/cart';
import {
  codeTotal,
  describeLine,
  grandTotal,
  priceCart,
  useCartCode,
  useOwnCart,
  useStartCheckout,
} from '@aerodeck/module-kit/checkout';
import { Button, layout, Link, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { Amounts, type Amount } from '../../components/amounts';
import { putInCart, supersedes } from './put-in-cart';

interface CheckoutButtonProps {
  catalogue: Catalogue;
  lines: Line[];
  /** What the lines cost. */
  items: Amount[];
  disabled: boolean;
  /** Stands between the amounts and the button. */
  children: ReactNode;
}

/** Checkout, under the amount that the whole cart will come to. */
export function CheckoutButton(props: CheckoutButtonProps): ReactNode {
  const { catalogue, lines, items, disabled, children } = props;
  const cart = useCart((state) => state.lines);
  const startCheckout = useStartCheckout();
  const [refused, setRefused] = useState(false);
  const wanted = lines.map(toCartLine);
  const others = useOwnCart(
    catalogue,
    cart.filter((old) => !supersedes(lines, old)),
  );
  const replaced = cart.filter(
    (old) => supersedes(lines, old) && !wanted.some(({ id }) => id === old.id),
  );
  const otherLines = others.payments.flatMap(({ entries }) => entries.map(({ line }) => line));
  const { payments } = priceCart(catalogue, [...otherLines, ...wanted]);
  const own = items.reduce((sum, { cents }) => sum + cents, 0);
  // Seats of one trainer share a tier, so the cart can cost less than its parts.
  const total = otherLines.length > 0 ? grandTotal(payments) : own;
  const { answer, checking, ...after } = useCartCode(payments);
  const off = codeTotal(after.payments);
  const rows = [
    ...items,
    ...(otherLines.length > 0 ? [{ label: 'Also in your cart', cents: total - own }] : []),
    ...(off > 0 ? [{ label: `Code ${answer?.terms?.code}`, cents: -off }] : []),
  ];

  function checkOut(): void {
    if (putInCart(lines)) startCheckout(payments);
    else setRefused(true);
  }

  return (
    <>
      <div aria-live="polite" className={layout.stack}>
        <Amounts rows={[...rows, { label: 'Due today', cents: total - off, isTotal: true }]} />
        {children}
      </div>
      {replaced.length > 0 && (
        <p className={layout.note}>
          Checkout replaces {replaced.map((line) => describeLine(catalogue, line)).join(' and ')} in
          your cart.
        </p>
      )}
      <Button
        size="large"
        disabled={disabled}
        busy={others.checking || checking}
        onClick={checkOut}
      >
        Checkout
      </Button>
      {refused ? (
        <Notice tone="danger" title="Your cart is full">
          Pay for or remove something in <Link to="/cart">your cart</Link> first.
        </Notice>
      ) : (
        otherLines.length > 0 && (
          <p className={layout.note}>
            The checkout also includes what is in <Link to="/cart">your cart</Link>.
            {payments.length > 1 &&
              ' Monthly and annual items are paid separately, one after the other.'}
          </p>
        )
      )}
    </>
  );
}
