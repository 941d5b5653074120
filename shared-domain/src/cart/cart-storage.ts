import { limits } from '../core/quantity';
import type { Line } from '../core/quote';
import { toCartLine, type CartLine } from './cart-line';

export const cartStorageKey = 'aerodeck.cart';

/** Reads lines from data of any origin, keeping the well-formed ones. */
export function parseCartLines(data: unknown): CartLine[] {
  const lines = Array.isArray(data) ? data.filter(isLine).map(toCartLine) : [];
  return [...new Map(lines.map((line) => [line.id, line])).values()].slice(0, limits.lines);
}

/** The stored lines, or nothing when the browser blocks storage. */
export function readStoredCart(): CartLine[] | undefined {
  let text: string | null;
  try {
    text = localStorage.getItem(cartStorageKey);
  } catch {
    return undefined;
  }
  try {
    return parseCartLines((JSON.parse(text ?? '{}') as { lines?: unknown }).lines);
  } catch {
    return [];
  }
}

/** Says whether the browser kept the lines. */
export function storeCart(lines: readonly CartLine[]): boolean {
  try {
    const stored = { format: 1, lines: lines.map(({ id, ...line }) => line) };
    localStorage.setItem(cartStorageKey, JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}

function isLine(value: unknown): value is Line {
  if (typeof value !== 'object' || value === null) return false;
  const line = value as Record<keyof Line, unknown>;
  return (
    typeof line.product === 'string' &&
    isWithin(line.quantity, 1, limits.quantity) &&
    isWithin(
      line.secondaryQuantity === undefined ? 0 : line.secondaryQuantity,
      0,
      limits.secondaryQuantity,
    ) &&
    [line.addOns, line.licenceIds].every((list) => list === undefined || isTextList(list))
  );
}

function isWithin(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

function isTextList(value: unknown): boolean {
  return Array.isArray(value) && value.every((entry) => typeof entry === 'string');
}
