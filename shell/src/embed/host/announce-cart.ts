import { countUnits, useCart, useReferral } from '@aerodeck/shared-domain/cart';
import type { Cart } from '../../../../types/embed';
import { emit } from '../emit';
import type { ElementsInUse } from './elements-in-use';

export function currentCart(): Cart {
  const { lines } = useCart.getState();
  const { code } = useReferral.getState();
  return structuredClone({
    lines: lines.map(({ id, ...line }) => line),
    count: countUnits(lines),
    ...(code && { code }),
  });
}

export function announceCart(elements: ElementsInUse): void {
  let announced = JSON.stringify(currentCart());
  function announce(): void {
    const cart = currentCart();
    if (JSON.stringify(cart) === announced) return;
    announced = JSON.stringify(cart);
    emit(elements.speaker(), 'aerodeck-cart-change', cart);
  }
  useCart.subscribe(announce);
  useReferral.subscribe(announce);
}
