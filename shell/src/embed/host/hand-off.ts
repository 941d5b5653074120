import type { Line } from '@aerodeck/shared-domain';
import { parseCartLines, useReferral, type Referral } from '@aerodeck/shared-domain/cart';
import {
  findFirstHandOff,
  payPath,
  priceCart,
  readHandOffs,
  startHandOff,
} from '@aerodeck/shared-domain/checkout';
import { emit } from '../emit';
import type { Page } from './page';

const doubleClickMs = 1000;
const longestAddress = 254;

let last: { path: string; at: number } | undefined;

/** Sends the buyer to the shop to pay for these lines, unless the site cancels that. */
export function handOff(page: Page, element: HTMLElement, wanted: readonly Line[]): string {
  const { catalogue } = page.data;
  const held = parseCartLines(wanted);
  const lines = held.map(({ id, ...line }) => line);
  const firstId = findFirstHandOff(catalogue, readHandOffs(), priceCart(catalogue, held).payments);
  const referral = referralAfter(firstId);
  const email = [element, ...page.elements.list()]
    .map((one) => one.getAttribute('email')?.trim())
    .find((text) => text && text.length <= longestAddress);
  const returnUrl = self === top ? location.href : undefined;
  const id = startHandOff(lines, referral, firstId);
  const path = payPath({ id, returnUrl, email, ...referral }, lines);
  const url = page.shopUrl + path;

  // From a frame, each click of a double click would open a tab.
  if (last?.path === path && Date.now() - last.at < doubleClickMs) return url;
  if (emit(element, 'aerodeck-checkout', { lines, url })) {
    last = { path, at: Date.now() };
    // Back may restore this page within the second.
    addEventListener('pagehide', () => (last = undefined), { once: true });
    page.openShop(path);
  }
  return url;
}

/** A second payment that names no code gets the first one's, so a code that has gone is named empty. */
function referralAfter(firstId: string | undefined): Referral {
  const { partner, code } = useReferral.getState();
  const hadCode = readHandOffs().find(({ id }) => id === firstId)?.referral?.code !== undefined;
  return { partner, code: code ?? (hadCode ? '' : undefined) };
}
