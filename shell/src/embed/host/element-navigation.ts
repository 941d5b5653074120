import { createStore, type StoreApi } from 'zustand';
import type { Regions } from '../../host/regions';
import { readStart, type Start } from '../attributes';
import type { Placement } from '../protocol';
import { leadsToStart, regionIn } from './element-pages';
import type { Page } from './page';

export type View = Start & {
  /** Counts the navigations, so that a page that is opened again starts afresh. */
  visit: number;
  followedLink?: boolean;
};

export interface ElementNavigation {
  view: StoreApi<View>;
  navigate(to: string, options?: { replace?: boolean }): void;
}

/**
 * An element's own address, which the browser never sees. It follows the attributes and the
 * element's links, each time once the page has loaded.
 */
export function createElementNavigation(
  page: Page,
  { kind, element }: Placement,
  regions: Regions,
  signal: AbortSignal,
): ElementNavigation {
  const read = (): Start =>
    readStart(kind, (name) => element.getAttribute(name), page.data.catalogue);
  let start = read();
  const view = createStore<View>(() => ({ ...start, visit: 0 }));
  let latest = 0;

  async function show(next: Start, followedLink: boolean): Promise<void> {
    const visit = ++latest;
    const region = next.address && regionIn(kind, next.address);
    if (region) await regions.open(region);
    if (visit === latest) view.setState({ ...next, visit, followedLink }, true);
  }

  const observer = new MutationObserver(() => {
    const next = read();
    if (next.address === start.address && next.fault === start.fault) return;
    start = next;
    view.setState({ ...next, visit: ++latest }, true);
  });
  observer.observe(element, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect(), { once: true });

  return {
    view,
    navigate(to, { replace = false } = {}) {
      if (leadsToStart(kind, to)) void show(start, true);
      else if (regionIn(kind, to)) void show({ address: to }, !replace);
      else page.openShop(to);
    },
  };
}
