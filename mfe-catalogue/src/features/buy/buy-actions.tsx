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
  const { lines, add, setQuantity } = useCart();
  const startCheckout = useStartCheckout();
  const [outcome, setOutcome] = useState<AddResult>();
  const wanted = toCartLine(line);
  const inCart = lines.find(({ id }) => id === wanted.id)?.quantity ?? 0;
  const others = countUnits(lines) - inCart;

  // After "Add to cart", Back or a double click, the shopper still pays for the quantity on this page.
  function checkOut(): void {
    const isHeld = useCart.getState().lines.some(({ id }) => id === wanted.id);
    if (isHeld) setQuantity(wanted.id, wanted.quantity);
    const result = isHeld ? 'added' : add(wanted);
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
        <SmallPrint>
          Your cart already holds {inCart} of these.
          {inCart !== wanted.quantity && ` Checkout changes that to ${wanted.quantity}.`}
        </SmallPrint>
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
