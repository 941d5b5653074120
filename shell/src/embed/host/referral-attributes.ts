import { parseReferralText, setReferral, useReferral } from '@aerodeck/shared-domain/cart';
import { stored } from '@aerodeck/shared-domain/storage';

interface Offer {
  code: string;
  at: number;
}

const keptMs = 30 * 24 * 60 * 60 * 1000;
const keptCount = 20;

/** The codes that attributes have brought. Each is in the cart, or the shopper has turned it down. */
const offers = stored('aerodeck.offered-codes', ({ offers = [] }) =>
  (offers as Offer[]).filter(({ code, at }) => code.trim() && Date.now() - at < keptMs),
);

const isSame = (a?: string, b?: string): boolean => a?.toUpperCase() === b?.toUpperCase();
const wasOffered = (code: string): boolean => offers.read().some((one) => isSame(one.code, code));
const read = (element: HTMLElement, name: string): string | undefined =>
  parseReferralText(element.getAttribute(name));

/** Gives the cart an element's partner, and its code unless the shopper has chosen otherwise. */
export function applyReferral(element: HTMLElement): void {
  const [partner, code] = [read(element, 'partner'), read(element, 'code')];
  const held = useReferral.getState();
  // What the cart holds already is put again, so that its 30 days count from this visit.
  if (partner) setReferral({ partner });
  if (!code || (held.code && !wasOffered(held.code))) return;
  if (!wasOffered(code) || isSame(code, held.code)) putCode(code);
}

/** Applies the attributes, and each change of them for as long as the element lives. */
export function followReferral(element: HTMLElement): void {
  let [partner, code] = [read(element, 'partner'), read(element, 'code')];
  applyReferral(element);
  new MutationObserver(() => {
    const before = { partner, code };
    [partner, code] = [read(element, 'partner'), read(element, 'code')];
    const held = useReferral.getState();
    if (!partner && before.partner && before.partner === held.partner) setReferral({ partner: '' });
    // A first value is no change: a framework may set it late, on every visit.
    if (before.code && !isSame(before.code, code) && (code || isSame(before.code, held.code))) {
      putCode(code);
    }
    applyReferral(element);
  }).observe(element, { attributeFilter: ['partner', 'code'] });
}

/** The next cart starts afresh. */
export function forgetOffers(): void {
  const { code } = useReferral.getState();
  offers.write({ format: 1, offers: offers.read().filter((one) => isSame(one.code, code)) });
}

function putCode(code = ''): void {
  const held = useReferral.getState().code;
  // The shopper has not turned down the code that this one displaces.
  const others = offers.read().filter((one) => !isSame(one.code, held) && !isSame(one.code, code));
  const all = code ? [{ code, at: Date.now() }, ...others] : others;
  offers.write({ format: 1, offers: all.slice(0, keptCount) });
  setReferral({ code });
}
