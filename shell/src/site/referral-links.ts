import { matchRoute, type Route } from '@aerodeck/federation/loader';
import { setReferral } from '@aerodeck/shared-domain/cart';

const referralPart = /^(partner|code)=/i;

/** The server's inline script writes here, for pages that are left before this one runs. */
const notesKey = 'aerodeck.links';

/**
 * Keeps the partner and the code of an address, and gives the address without them, so that Back
 * and reload cannot bring back what was removed or used.
 */
export function takeReferral(routes: readonly Route[], address: string, isNew = true): string {
  const { pathname, search, searchParams, hash } = new URL(address, location.href);
  const parts = search.slice(1).split('&');
  const others = parts.filter((part) => !referralPart.test(part));
  const route = matchRoute(routes, pathname);
  // An identity provider's answer has a `code` too.
  const isAnswer = route?.page === 'sign-in' && searchParams.has('state');
  if (others.length === parts.length || isAnswer) return address;
  for (const [name, text] of searchParams) {
    if (isNew && text.trim() && referralPart.test(`${name}=`)) {
      setReferral({ [name.toLowerCase()]: text });
    }
  }
  return isShops(route)
    ? `${pathname}${others.length > 0 ? '?' : ''}${others.join('&')}${hash}`
    : address;
}

/** The same for a move within the site, where a team's module may mean something else by `code`. */
export function followReferral(routes: readonly Route[], to: string): string {
  const route = matchRoute(routes, new URL(to, location.href).pathname);
  return isShops(route) ? takeReferral(routes, to) : to;
}

/** Takes the links by which the visitor came, in their order. */
export function takeArrival(routes: readonly Route[]): void {
  try {
    const notes = sessionStorage.getItem(notesKey)?.match(/\S+/g) ?? [];
    sessionStorage.removeItem(notesKey);
    for (const note of notes) takeReferral(routes, note);
  } catch {
    // Where storage is blocked nothing was noted, and the entry is still unmarked.
  }
  const address = takeReferral(routes, location.href, !history.state);
  if (address !== location.href) history.replaceState(history.state, '', address);
}

function isShops(route: Route | undefined): boolean {
  return route !== undefined && ['shell', 'catalogue', 'account'].includes(route.module);
}
