// `npm run check:types` is this test: what an integrator may write, and what is refused.
import type { RefObject } from 'react';
import type { AerodeckElement, PageName } from '../../types/embed';
import type {} from '../../types/react';

export async function callMethods(): Promise<number> {
  const cart = document.createElement('aerodeck-cart');
  const { lines } = await cart.addLine({ product: 'key', quantity: 2, addOns: ['hud'] });
  for (const line of lines) await cart.removeLine(line);
  // @ts-expect-error A line names its product.
  await cart.addLine({ quantity: 2 });
  // @ts-expect-error Only getCart() prices the cart.
  void (await cart.clearCart()).total;
  return (await cart.getCart()).total;
}

export function listen(tell: (value: string | number | boolean | PageName | null) => void): void {
  document.addEventListener('aerodeck-purchase', ({ detail }) => tell(detail.total));
  document.addEventListener('aerodeck-session', ({ detail }) => tell(detail.signedIn));
  document.addEventListener('aerodeck-navigate', ({ detail }) => tell(detail.page));
  // @ts-expect-error A purchase holds no address.
  document.addEventListener('aerodeck-purchase', ({ detail }) => void detail.email);
}

export const elements = (
  own: RefObject<AerodeckElement | null>,
  plain: RefObject<HTMLElement | null>,
): unknown[] => [
  <aerodeck-cart ref={own} partner="school" code="SPRING" email="pilot@example.com" />,
  <aerodeck-account ref={plain} page="people" />,
  // @ts-expect-error There is no such page.
  <aerodeck-account page="basket" />,
  // @ts-expect-error Signing in sells nothing.
  <aerodeck-sign-in partner="school" />,
];
