export { toCartLine, type CartLine } from './cart-line';
export { parseCartLines } from './cart-storage';
export { countUnits, useCart, type AddResult, type CartState } from './cart-store';
