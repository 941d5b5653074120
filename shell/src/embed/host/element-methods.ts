import { limits, type Catalogue } from '@aerodeck/shared-domain';
import { parseCartLines, setReferral, useCart, type CartLine } from '@aerodeck/shared-domain/cart';
import { orderLines, priceCart, type Payment } from '@aerodeck/shared-domain/checkout';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import type { Cart } from '../../../../types/embed';
import type { Method, MethodName } from '../protocol';
import { currentCart } from './announce-cart';
import { handOff } from './hand-off';
import { methodError } from './method-error';
import type { Page } from './page';
import { checkCode, priceWithCode } from './price-with-code';
import { readLine } from './read-line';

/** What a site's script can do with the cart. Each call waits for those before it. */
export function elementMethods(page: Page): Record<MethodName, Method> {
  const { catalogue } = page.data;
  let last: Promise<unknown> = Promise.resolve();

  function inOrder<Result>(element: HTMLElement, work: () => Result): Promise<Awaited<Result>> {
    const result = last.then(async (): Promise<Awaited<Result>> => {
      await page.purchases.known();
      page.elements.lead(element);
      return await work();
    });
    last = result.catch(() => {});
    return result;
  }

  const changing =
    (change: (given: unknown) => unknown): Method =>
    (element, given) =>
      inOrder(element, async (): Promise<Cart> => {
        await change(given);
        return currentCart();
      });

  return {
    // Later calls do not wait for the shop's answer.
    getCart: async (element) => {
      const [cart, payments] = await inOrder(
        element,
        () => [currentCart(), payable(catalogue)] as const,
      );
      return { ...cart, ...(await priceWithCode(page, payments, cart.code)) };
    },
    addLine: changing((given) => add(readLine(catalogue, given))),
    setLine: changing((given) => {
      const line = readLine(catalogue, given);
      if (holds(line.id)) useCart.getState().setQuantity(line.id, line.quantity);
      else add(line);
    }),
    removeLine: changing((given) => {
      // A line from `getCart` may be for named licences, or no longer on sale.
      const name = { ...(given as object), quantity: 1 };
      const [held] = parseCartLines([name]).filter(({ id }) => holds(id));
      const { id } = held ?? readLine(catalogue, name);
      useCart.getState().remove(id);
    }),
    clearCart: changing(() => useCart.getState().clear()),
    setCode: changing(async (given) =>
      setReferral({ code: (await checkCode(page, payable(catalogue), given)).code }),
    ),
    removeCode: changing(() => setReferral({ code: '' })),
    checkout: (element) =>
      inOrder(element, () => {
        const lines = orderLines(payable(catalogue));
        if (lines.length === 0)
          throw methodError('cart-empty', 'The cart holds nothing to pay for.');
        return { url: handOff(page, element, lines) };
      }),
  };
}

const holds = (id: string): boolean => useCart.getState().lines.some((line) => line.id === id);

function add(line: CartLine): void {
  const outcome = useCart.getState().add(line);
  if (outcome === 'too-many-lines') {
    throw methodError('cart-full', `A cart holds at most ${limits.lines} lines.`);
  }
  if (outcome === 'too-many-units') {
    throw methodError('cart-full', `A cart holds at most ${limits.quantity} of one product.`);
  }
}

/** As in the cart's own page, a line for named licences waits for their owner to sign in. */
function payable(catalogue: Catalogue): Payment[] {
  const isSignedOut = useSessionStore.getState().status === 'unauthenticated';
  const lines = useCart.getState().lines.filter((line) => !(line.licenceIds && isSignedOut));
  return priceCart(catalogue, lines).payments;
}
