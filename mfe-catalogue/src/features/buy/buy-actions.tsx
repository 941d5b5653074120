import { limits, type PricedLine } from '@aerodeck/shared-domain';
import { countUnits, toCartLine, useCart, type AddResult } from '@aerodeck/shared-domain/cart';
import { Button, Link, Notice } from '@aerodeck/shared-ui';
import { useState, type ReactNode } from 'react';
import { useStartCheckout } from '../cart/use-start-checkout';
import { SmallPrint } from '../summary/amounts';

const outcomes: Record<AddResult, string> = {
  added: 'Added to your cart.',
  'too-many-lines': `A cart holds at most ${limits.lines} lines. Pay for or remove one first.`,
  'too-many-units': `A cart holds at most ${limits.quantity.toLocaleString('en')} of one product.`,
};

export function BuyActions({ line }: { line: PricedLine }): ReactNode {
  const { lines, add } = useCart();
  const startCheckout = useStartCheckout();
  const [outcome, setOutcome] = useState<AddResult>();
  const wanted = toCartLine(line);
  const inCart = lines.find(({ id }) => id === wanted.id)?.quantity ?? 0;
  const others = countUnits(lines) - Math.min(inCart, wanted.quantity);

  // Checkout adds only what the cart lacks: after "Add to cart", Back or a double click, the
  // shopper still pays for the quantity on this page.
  function checkOut(): void {
    const held = useCart.getState().lines.find(({ id }) => id === wanted.id)?.quantity ?? 0;
    const missing = wanted.quantity - held;
    const result = missing > 0 ? add({ ...wanted, quantity: missing }) : 'added';
    if (result === 'added') startCheckout(useCart.getState().lines);
    else setOutcome(result);
  }

  return (
    <>
      <Button size="large" onClick={checkOut}>
        Checkout
      </Button>
      <Button variant="secondary" onClick={() => setOutcome(add(wanted))}>
        Add to cart
      </Button>
      {outcome && (
        <Notice tone={outcome === 'added' ? 'success' : 'danger'}>
          {outcomes[outcome]} <Link to="/cart">View cart</Link>
        </Notice>
      )}
      {!outcome && inCart > 0 && (
        <SmallPrint>Your cart already holds {inCart} of these.</SmallPrint>
      )}
      {others > 0 && (
        <SmallPrint>
          Checkout also includes {others === 1 ? 'the other item' : `the ${others} other items`} in
          your cart.
        </SmallPrint>
      )}
    </>
  );
}
