import { create } from 'zustand';
import { limits } from '../core/quantity';
import type { Line } from '../core/quote';
import { toCartLine, type CartLine } from './cart-line';
import { storedCart } from './cart-storage';

/** Anything but `added` leaves the cart as it was. */
export type AddResult = 'added' | 'too-many-lines' | 'too-many-units';

export interface CartState {
  lines: CartLine[];
  /** Adds to the quantity of an equal line. A line for named licences replaces its equal. */
  add(line: Line): AddResult;
  /** Ignores a quantity outside the limits, and a line for named licences. */
  setQuantity(id: string, quantity: number): void;
  remove(id: string): void;
  /** Takes paid quantities out, and keeps what was added while the payment was open. */
  removePaid(lines: readonly Line[]): void;
  clear(): void;
}

/**
 * Replaces the lines in one step. Another tab's write may not have been announced yet, so each
 * change starts from storage.
 */
export function changeCart(change: (lines: CartLine[]) => readonly CartLine[]): void {
  storedCart.write({ format: 1, lines: change(storedCart.read()).map(({ id, ...line }) => line) });
  followStorage();
}

/** The one cart of all modules. It is empty while a page hydrates, as it is in prerendered HTML. */
export const useCart = create<CartState>()(() => ({
  lines: [],
  add(input) {
    const lines = storedCart.read();
    const line = toCartLine(input);
    const equal = lines.find(({ id }) => id === line.id);
    if (equal && !line.licenceIds) line.quantity += equal.quantity;
    if (line.quantity > limits.quantity) return 'too-many-units';
    if (!equal && lines.length >= limits.lines) return 'too-many-lines';
    changeCart(() =>
      equal ? lines.map((other) => (other === equal ? line : other)) : [...lines, line],
    );
    return 'added';
  },
  setQuantity(id, quantity) {
    if (!Number.isInteger(quantity) || quantity < 1 || quantity > limits.quantity) return;
    changeCart((lines) =>
      lines.map((line) => (line.id === id && !line.licenceIds ? { ...line, quantity } : line)),
    );
  },
  remove: (id) => changeCart((lines) => lines.filter((line) => line.id !== id)),
  removePaid(paidLines) {
    const paid = new Map(paidLines.map(toCartLine).map((line) => [line.id, line.quantity]));
    changeCart((lines) =>
      lines
        .map((line) => ({ ...line, quantity: line.quantity - (paid.get(line.id) ?? 0) }))
        .filter((line) => line.quantity > 0),
    );
  },
  clear: () => changeCart(() => []),
}));

export function countUnits(lines: readonly CartLine[]): number {
  return lines.reduce((count, line) => count + line.quantity, 0);
}

function followStorage(): void {
  const lines = storedCart.read();
  if (lines !== useCart.getState().lines) useCart.setState({ lines });
}

if (typeof window !== 'undefined') {
  followStorage();
  storedCart.subscribe(followStorage);
}
