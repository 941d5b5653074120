import { limits } from '../core/quantity';
import type { Line } from '../core/quote';
import { stored } from '../storage/stored';
import { toCartLine, type CartLine } from './cart-line';

export const storedCart = stored('aerodeck.cart', ({ lines }) => parseCartLines(lines));

/** Reads lines from data of any origin, keeping the well-formed ones. */
export function parseCartLines(data: unknown): CartLine[] {
  const lines = Array.isArray(data) ? data.filter(isLine).map(toCartLine) : [];
  return [...new Map(lines.map((line) => [line.id, line])).values()].slice(0, limits.lines);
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
