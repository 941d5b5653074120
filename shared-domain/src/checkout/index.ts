export { noteCodeRefusal } from './code-answers';
export { addOnTitles, describeLine } from './describe-line';
export { codeTotal, discountCart, findFirstHandOff, orderedDiscount } from './discount-cart';
export { readHandOffs, startHandOff, useHandOffs } from './hand-offs';
export { lastSignOut, recordSignOuts } from './last-sign-out';
export { payPath } from './pay-path';
export { needsOwner, placeOrder, recordInvoiced, type Placing } from './place-order';
export * from './price-cart';
export * from './purchases';
export { randomId } from './random-id';
export { signedAs } from './signed-as';
export { useCartCode, type CartCode } from './use-cart-code';
export { useOwnCart, type BarredLine, type OwnCart } from './use-own-cart';
export { useStartCheckout } from './use-start-checkout';
export {
  checkHandOffs,
  checkOpenOrders,
  forgetCancelledInvoices,
  lookUpOrder,
  recordPayment,
} from './was-it-paid';
