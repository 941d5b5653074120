export { toCartLine, type CartLine } from './cart-line';
export { parseCartLines } from './cart-storage';
export { changeCart, countUnits, useCart, type AddResult, type CartState } from './cart-store';
export {
  forgetReferral,
  parseReferralText,
  setReferral,
  useReferral,
  type Referral,
} from './referral-store';
