import { limits } from '@aerodeck/module-kit/domain';
import type { AddResult, CartLine } from '@aerodeck/module-kit/cart';

/** What one selection has put in the cart. */
export interface Share {
  lineId: string;
  quantity: number;
  /** The units of that line that came from elsewhere. */
  others: number;
  /** The shopper is still deciding: they left for the checkout, or to change the selection. */
  open: boolean;
}

export interface CartPlan {
  outcome: AddResult;
  lines: readonly CartLine[];
  share: Share;
  /** What leaves the cart to make way for the selection, which the page must say beforehand. */
  replaced: CartLine[];
}

interface Press {
  button: 'add' | 'checkout';
  wanted: CartLine;
  share: Share | undefined;
  keepBoth?: boolean;
}

/**
 * What a button of the summary does to the cart. A selection has one share of it, so pressing again
 * changes nothing, and a changed selection takes the place of an open one. Beside units from
 * elsewhere, "Add to cart" adds and Checkout sets the quantity on the page.
 */
export function planCart(cart: readonly CartLine[], press: Press): CartPlan {
  const { button, wanted, share, keepBoth = false } = press;
  const held = (id: string): number => cart.find((line) => line.id === id)?.quantity ?? 0;
  const unchanged = share?.lineId === wanted.id && share.quantity === wanted.quantity;
  const own = share && (unchanged || (share.open && !keepBoth)) ? share : undefined;

  // How many units of each line stay, apart from the wanted ones.
  const staying = new Map(cart.map(({ id, quantity }) => [id, quantity]));
  if (button === 'checkout' && !keepBoth) staying.set(wanted.id, 0);
  if (own) {
    const beside = keepBoth ? Math.max(0, held(own.lineId) - own.quantity) : own.others;
    staying.set(own.lineId, Math.min(beside, held(own.lineId)));
  }
  const others = staying.get(wanted.id) ?? 0;

  const merged = { ...wanted, quantity: others + wanted.quantity };
  const lines = [...cart, ...(held(wanted.id) > 0 ? [] : [wanted])]
    .map((line) =>
      line.id === wanted.id ? merged : { ...line, quantity: staying.get(line.id) ?? 0 },
    )
    .filter(({ quantity }) => quantity > 0);
  const replaced = cart
    .filter(({ id, quantity }) => id !== wanted.id || quantity !== merged.quantity)
    .map((line) => ({ ...line, quantity: line.quantity - (staying.get(line.id) ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
  const outcome =
    merged.quantity > limits.quantity
      ? 'too-many-units'
      : lines.length > limits.lines
        ? 'too-many-lines'
        : 'added';
  return {
    outcome,
    lines,
    replaced,
    share: { lineId: wanted.id, quantity: wanted.quantity, others, open: button === 'checkout' },
  };
}
