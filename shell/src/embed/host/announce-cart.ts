import { countUnits, useCart } from '@aerodeck/shared-domain/cart';
import type { Cart } from '../../../../types/embed';
import { emit } from '../emit';

export interface CartAnnouncer {
  /** Lets an element speak for the cart until the signal aborts. */
  join(element: HTMLElement, signal: AbortSignal): void;
}

export function currentCart(): Cart {
  const { lines } = useCart.getState();
  return { lines: lines.map(({ id, ...line }) => line), count: countUnits(lines) };
}

/** Announces each change once, from the element that the shopper used last. */
export function announceCart(): CartAnnouncer {
  let elements: HTMLElement[] = [];
  let announced = JSON.stringify(currentCart());
  const without = (element: HTMLElement): HTMLElement[] =>
    elements.filter((other) => other !== element);

  useCart.subscribe(() => {
    const cart = currentCart();
    if (JSON.stringify(cart) === announced) return;
    announced = JSON.stringify(cart);
    if (elements[0]) emit(elements[0], 'aerodeck-cart-change', cart);
  });

  return {
    join(element, signal) {
      elements.push(element);
      const lead = (): void => void (elements = [element, ...without(element)]);
      for (const type of ['click', 'input']) {
        element.addEventListener(type, lead, { capture: true, signal });
      }
      signal.addEventListener('abort', () => (elements = without(element)), { once: true });
    },
  };
}
