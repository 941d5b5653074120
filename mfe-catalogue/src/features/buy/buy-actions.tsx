import { limits, type Catalogue, type Quote } from '@aerodeck/module-kit/domain';
import { changeCart, setReferral, useCart, type CartLine } from '@aerodeck/module-kit/cart';
import {
  describeLine,
  useCartCode,
  useOwnCart,
  useStartCheckout,
} from '@aerodeck/module-kit/checkout';
import { Button, CheckboxGroup, Link, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { CodeStatus } from '../code/code-status';
import { Amounts, Rule, SmallPrint } from '../summary/amounts';
import { CartTotals } from '../summary/cart-totals';
import { LineAmounts } from '../summary/line-amounts';
import { planCart, type CartPlan } from './plan-cart';
import { saveShare, useShare } from './shares';
import { useSelectionId } from './use-selection-id';

const outcomes = {
  added: 'Added to your cart.',
  held: 'This is in your cart already.',
  'too-many-lines': `A cart holds at most ${limits.lines} lines. Pay for or remove one first.`,
  'too-many-units': `A cart holds at most ${limits.quantity.toLocaleString('en')} of one product.`,
};

type Outcome = keyof typeof outcomes;

interface BuyActionsProps {
  catalogue: Catalogue;
  wanted: CartLine;
  quote: Quote;
}

/** The buttons of the summary, under the amount that the whole cart will come to. */
export function BuyActions({ catalogue, wanted, quote }: BuyActionsProps): ReactNode {
  const cart = useCart((state) => state.lines);
  const selectionId = useSelectionId();
  const share = useShare(selectionId);
  const startCheckout = useStartCheckout();
  const [keepBoth, setKeepBoth] = useState(false);
  // An answer is about the cart as the press left it, which another tab may change.
  const [answer, setAnswer] = useState<{ outcome: Outcome; cart: CartLine[] }>();
  const outcome = answer?.cart === cart ? answer.outcome : undefined;
  const tell = (outcome: Outcome): void => setAnswer({ outcome, cart: useCart.getState().lines });

  const plan = (button: 'add' | 'checkout', both = keepBoth): CartPlan =>
    planCart(cart, { button, wanted, share, keepBoth: both });
  const checkout = plan('checkout');
  const held = cart.find(({ id }) => id === wanted.id);
  const fits = checkout.outcome === 'added';
  const { payments, barred, checking } = useOwnCart(catalogue, fits ? checkout.lines : [wanted]);
  const code = useCartCode(payments);
  const lines = payments.flatMap((payment) => payment.quote.lines);
  const names = (list: CartLine[]): string =>
    list.map((line) => describeLine(catalogue, line)).join(' and ');
  const replaced = names(plan('checkout', false).replaced);
  const replacedByAdding = names(plan('add', false).replaced);

  function carryOut({ outcome, lines, share }: CartPlan): boolean {
    if (outcome !== 'added') return false;
    changeCart(() => lines);
    saveShare(selectionId, share);
    return true;
  }

  function add(): void {
    const adding = plan('add');
    const isHeld = JSON.stringify(adding.lines) === JSON.stringify(cart);
    carryOut(adding);
    // The second click of a double click leaves the first one's answer.
    tell(isHeld ? (outcome ?? 'held') : adding.outcome);
  }

  return (
    <>
      {(lines.length > 1 || lines[0]?.total !== quote.total) && (
        <>
          <h2>With your cart</h2>
          <Amounts>
            <LineAmounts lines={lines} />
          </Amounts>
          {payments.length > 1 && <Rule />}
        </>
      )}
      <CartTotals quotes={code.payments.map((payment) => payment.quote)} />
      <CodeStatus code={code} onRemove={() => setReferral({ code: '' })} />
      {replaced && (
        <CheckboxGroup
          legend={
            `${replaced === replacedByAdding ? 'This' : 'Checkout'} replaces ${replaced} in your cart.` +
            (replacedByAdding && replacedByAdding !== replaced
              ? ` Adding replaces ${replacedByAdding}.`
              : '')
          }
          name="keep"
          options={[{ value: 'both', label: 'Keep both' }]}
          values={keepBoth ? ['both'] : []}
          onChange={(values) => setKeepBoth(values.length > 0)}
        />
      )}
      <Button
        size="large"
        busy={checking || code.checking}
        onClick={() => (carryOut(checkout) ? startCheckout(payments) : tell(checkout.outcome))}
      >
        Checkout
      </Button>
      <Button variant="secondary" onClick={add}>
        Add to cart
      </Button>
      {outcome && (
        <Notice tone={outcome.startsWith('too-many') ? 'danger' : 'success'}>
          {outcomes[outcome]} <Link to="/cart">View cart</Link>
        </Notice>
      )}
      {!outcome && !replaced && held && (
        <SmallPrint>Your cart already holds {held.quantity} of these.</SmallPrint>
      )}
      {barred.length > 0 && !checking && (
        <SmallPrint>
          Checkout leaves out what cannot be bought just now from <Link to="/cart">your cart</Link>.
        </SmallPrint>
      )}
    </>
  );
}
