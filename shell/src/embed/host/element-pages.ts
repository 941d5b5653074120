import { matchRoute, type Route } from '@aerodeck/federation/loader';
import { parsePath } from 'react-router-dom';
import type { RegionName } from '../../host/regions';
import { sessionModule } from '../../host/session-starter';
import type { ElementKind } from '../protocol';

// Whatever can fill the cart can show it too, since the shop's own cart is another one.
const cataloguePages: Record<ElementKind, string[]> = {
  trainer: ['trainer', 'buy', 'cart'],
  suite: ['suite', 'buy', 'cart'],
  cart: ['cart'],
  account: ['cart'],
  'sign-in': [],
};

/** What an element shows for a path of the shop. Nothing means that the shop itself must open. */
export function regionIn(
  routes: readonly Route[],
  kind: ElementKind,
  to: string,
): RegionName | undefined {
  const route = matchRoute(routes, parsePath(to).pathname ?? '');
  if (!route) return undefined;
  const { module, page } = route;
  if (kind === 'sign-in' && page === 'sign-in') return { module: sessionModule, expose: page };
  const shown = module === 'catalogue' ? cataloguePages[kind].includes(page) : module === kind;
  return shown ? { module, expose: page } : undefined;
}

/** To a configurator, "home" and "keep shopping" mean its own first page. */
export function leadsToStart(kind: ElementKind, to: string): boolean {
  return to === '/' && (kind === 'trainer' || kind === 'suite');
}
