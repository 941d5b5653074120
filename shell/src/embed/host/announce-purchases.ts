import { toCartLine } from '@aerodeck/shared-domain/cart';
import { checkHandOffs } from '@aerodeck/shared-domain/checkout';
import { emit } from '../emit';
import type { ElementsInUse } from './elements-in-use';
import { forgetOffers } from './referral-attributes';

/** One return to a page gives several signs of it. */
const gatherMs = 50;

/** Asks what was paid, at once and whenever the buyer comes back. Returns the function that asks. */
export function announcePurchases(apiUrl: string, elements: ElementsInUse): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function check(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      void checkHandOffs({ apiUrl }, ({ id, lines, total, invoiced }, isLast) => {
        if (isLast) forgetOffers();
        const purchase = {
          orderId: id,
          lines: lines.map(toCartLine).map(({ id, ...line }) => line),
          total,
          ...(invoiced && { invoiced }),
        };
        emit(elements.speaker(), 'aerodeck-purchase', purchase);
      });
    }, gatherMs);
  }

  check();
  // The Back button restores a page without running it again, and makes it visible.
  document.addEventListener('visibilitychange', () => document.hidden || check());
  // A page beside the shop's window was never hidden.
  addEventListener('focus', check);
  return check;
}
