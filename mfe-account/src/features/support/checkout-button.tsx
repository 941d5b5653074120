import type { Line } from '@aerodeck/shared-domain';
import { useCart } from '@aerodeck/shared-domain/cart';
import { useHost } from '@aerodeck/shared-domain/contract';
import { Button, Link, Notice } from '@aerodeck/shared-ui';
import { useState, type ReactNode } from 'react';
import layout from '../../components/layout.module.css';
import { putInCart, supersedes } from './put-in-cart';

interface CheckoutButtonProps {
  lines: Line[];
  disabled: boolean;
}

export function CheckoutButton({ lines, disabled }: CheckoutButtonProps): ReactNode {
  const host = useHost();
  const hasOthers = useCart((cart) => cart.lines.some((old) => !supersedes(lines, old)));
  const [refused, setRefused] = useState(false);

  function checkOut(): void {
    if (!putInCart(lines)) setRefused(true);
    else if (host.notify({ type: 'checkout', lines: useCart.getState().lines }))
      host.navigate('/pay');
  }

  return (
    <>
      <Button size="large" disabled={disabled} onClick={checkOut}>
        Checkout
      </Button>
      {refused ? (
        <Notice tone="danger" title="Your cart is full">
          Pay for or remove something in <Link to="/cart">your cart</Link> first.
        </Notice>
      ) : (
        hasOthers && (
          <p className={layout.note}>
            The checkout also includes what is in <Link to="/cart">your cart</Link>.
          </p>
        )
      )}
    </>
  );
}
