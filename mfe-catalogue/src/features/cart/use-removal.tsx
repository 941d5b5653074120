import type { Catalogue } from '@aerodeck/module-kit/domain';
import { useCart, type CartLine } from '@aerodeck/module-kit/cart';
import { describeLine } from '@aerodeck/module-kit/checkout';
import { Button, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { TakesFocus } from '../summary/takes-focus';

const texts = {
  removed: 'was removed from your cart.',
  restored: 'is back in your cart.',
  full: 'does not fit in your cart any more.',
};

/** Removes a line, and gives the notice from which the last one can be put back. */
export function useRemoval(catalogue: Catalogue): [remove: (line: CartLine) => void, ReactNode] {
  const [last, setLast] = useState<{ line: CartLine; state: keyof typeof texts }>();

  function remove(line: CartLine): void {
    useCart.getState().remove(line.id);
    setLast({ line, state: 'removed' });
  }

  function putBack(line: CartLine): void {
    setLast({ line, state: useCart.getState().add(line) === 'added' ? 'restored' : 'full' });
  }

  const notice = last && (
    <TakesFocus key={last.line.id + last.state}>
      <Notice
        tone="neutral"
        action={
          last.state !== 'restored' && (
            <Button variant="secondary" size="small" onClick={() => putBack(last.line)}>
              Put it back
            </Button>
          )
        }
      >
        {describeLine(catalogue, last.line)} {texts[last.state]}
      </Notice>
    </TakesFocus>
  );
  return [remove, notice];
}
