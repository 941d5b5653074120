import { toCartLine } from '@aerodeck/shared-domain/cart';
import { checkHandOffs, readHandOffs } from '@aerodeck/shared-domain/checkout';
import { emit } from '../emit';
import type { ElementsInUse } from './elements-in-use';
import { applyReferral, forgetOffers } from './referral-attributes';

/** One return to a page gives several signs of it. */
const gatherMs = 50;

export interface Purchases {
  check(): void;
  /** Settles once the cart no longer holds what was paid before the buyer last came to this page. */
  known(): Promise<void>;
}

/** Asks what was paid, at once and whenever the buyer comes back. */
export function announcePurchases(apiUrl: string, elements: ElementsInUse): Purchases {
  function ask(): Promise<void> {
    return checkHandOffs({ apiUrl }, ({ id, lines, total, invoiced }, isLast) => {
      if (isLast) {
        forgetOffers();
        // The paid cart has taken with it what this page's elements brought for the next one.
        elements.list().reverse().forEach(applyReferral);
      }
      const purchase = {
        orderId: id,
        lines: lines.map(toCartLine).map(({ id, ...line }) => line),
        total,
        ...(invoiced && { invoiced }),
      };
      emit(elements.speaker(), 'aerodeck-purchase', purchase);
    });
  }

  let known = Promise.resolve();
  let isGathering = false;
  function check(): void {
    if (isGathering || readHandOffs().every(({ lines }) => lines.length === 0)) return;
    isGathering = true;
    known = new Promise((resolve) => {
      setTimeout(() => {
        isGathering = false;
        void ask().finally(resolve);
      }, gatherMs);
    });
  }

  check();
  // The Back button restores a page without running it again, and makes it visible.
  document.addEventListener('visibilitychange', () => document.hidden || check());
  // A page beside the shop's window was never hidden.
  addEventListener('focus', check);
  return { check, known: () => known };
}
