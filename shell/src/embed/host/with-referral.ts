import { matchRoute, type Route } from '@aerodeck/federation/loader';
import { useReferral } from '@aerodeck/shared-domain/cart';

/**
 * The shop's cart is not the site's, so a link that may lead to a sale there names the partner and
 * the code. Other modules' pages may mean something else by those names.
 */
export function withReferral(routes: readonly Route[], to: string): string {
  const url = new URL(to, 'https://shop.invalid');
  const { partner, code } = useReferral.getState();
  if (!(partner || code) || matchRoute(routes, url.pathname)?.module !== 'catalogue') return to;
  if (partner) url.searchParams.set('partner', partner);
  if (code) url.searchParams.set('code', code);
  return url.pathname + url.search + url.hash;
}
