import { planPayments, type Catalogue, type Line, type PlacedOrder } from '@aerodeck/shared-domain';
import { applyCode, type CodeTerms } from '../codes';
import { findHalfPaid, type SentCart } from './hand-offs';
import { orderLines, type Payment } from './price-cart';
import { isPaid, isSinceSignOut, type HandOff, type Purchase } from './purchases';

export type FirstOrder = Pick<PlacedOrder, 'id' | 'token'>;

/** Each payment gets what the one before has left of the code. The entries keep their prices. */
export function discountCart(payments: readonly Payment[], terms?: CodeTerms): Payment[] {
  let left = terms;
  return payments.map((payment) => {
    if (!left) return payment;
    const after = applyCode(payment.quote, left);
    left = after.left;
    return { ...payment, quote: after.quote };
  });
}

/** What a code takes off all the payments. */
export function codeTotal(payments: readonly Payment[]): number {
  return payments.reduce((sum, { quote }) => sum + (quote.codeDiscount ?? 0), 0);
}

/**
 * The order that began this cart's use of a code, when these payments complete it. Their lines may
 * have been changed since.
 */
export function findFirstUse(
  catalogue: Catalogue,
  purchases: readonly Purchase[],
  { code, payments, handOff }: { code: string; payments: readonly Payment[]; handOff?: HandOff },
): FirstOrder | undefined {
  const paid = purchases.filter(isSinceSignOut).filter(isPaid);
  const last = paid.find((purchase) => purchase.handOff?.id === handOff?.id);
  if (!last?.rest.length || last.discount?.code.toLowerCase() !== code.toLowerCase()) return;
  if (!isSecondPayment(catalogue, last.lines, payments)) return;
  return { id: last.order.id, token: last.order.token };
}

/** The same on an embedding site, which knows the first payment only by its hand-off's id. */
export function findFirstHandOff(
  catalogue: Catalogue,
  handOffs: readonly SentCart[],
  payments: readonly Payment[],
): string | undefined {
  const sent = findHalfPaid(handOffs, orderLines(payments));
  return sent && isSecondPayment(catalogue, sent.paid, payments) ? sent.id : undefined;
}

/** A use is two payments at most, so a cart that has both intervals again begins another. */
function isSecondPayment(
  catalogue: Catalogue,
  paid: readonly Line[],
  [next, third]: readonly Payment[],
): boolean {
  const before = planPayments(catalogue, paid).groups[0]?.interval;
  return !third && (next?.quote.renewal?.interval ?? before) !== before;
}

/** What an order says about its code. The shop refuses one that is for nothing in a cart. */
export function orderedDiscount({ quote }: Payment, firstOrder?: FirstOrder): Purchase['discount'] {
  const { code, codeDiscount, total } = quote;
  return code && (codeDiscount || firstOrder) ? { code, total, firstOrder } : undefined;
}
