import { comparableKey } from '../core/product-keys';
import type { Line } from '../core/quote';

export interface CartLine extends Line {
  /** Equal for lines that differ only in quantity. */
  id: string;
  quantity: number;
}

export function toCartLine(line: Line): CartLine {
  const { product, quantity = 1, secondaryQuantity, addOns = [], licenceIds = [] } = line;
  const options = [addOns.map(comparableKey), licenceIds].map((list) => [...new Set(list)].sort());
  return {
    id: [comparableKey(product), ...options].join('|'),
    product,
    quantity,
    ...(secondaryQuantity !== undefined && { secondaryQuantity }),
    ...(addOns.length > 0 && { addOns }),
    ...(licenceIds.length > 0 && { licenceIds }),
  };
}
