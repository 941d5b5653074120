import type { EntryState, Host } from '@aerodeck/shared-domain/contract';
import { createStore, type StoreApi } from 'zustand';
import { newEntryKey } from '../../host/entry-key';
import type { Regions } from '../../host/regions';
import { readStart, type Start } from '../attributes';
import type { Placement } from '../protocol';
import { keptChoices, withChangedPresets } from './element-choices';
import { leadsToStart, regionIn } from './element-pages';
import type { Page } from './page';

export type View = Start & {
  key: string;
  state?: EntryState;
  /** A new object for each move to another page. */
  arrival?: object;
};

export interface ElementNavigation {
  view: StoreApi<View>;
  navigate: Host['navigate'];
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
  const read = (): Start => readStart(kind, (name) => element.getAttribute(name), page.data);
  const pageAt = (address = ''): string | undefined => regionIn(page.routes, kind, address)?.expose;
  const choices = keptChoices(`${kind} ${element.id}`);
  let start = read();
  const view = createStore<View>(() => ({ key: newEntryKey(), ...(choices.read(start) ?? start) }));
  let latest = 0;

  function keep(shown: View): void {
    if (pageAt(shown.address) === kind) choices.keep(start, shown);
  }

  function set(next: Start & Partial<View>): void {
    latest++;
    const shown = { key: newEntryKey(), ...next };
    view.setState(shown, true);
    keep(shown);
  }

  async function open(next: Start, state?: EntryState): Promise<void> {
    const turn = ++latest;
    // Untouched presets are a selection too, which a later change must be able to replace.
    keep(view.getState());
    const region = next.address && regionIn(page.routes, kind, next.address);
    if (region) await regions.open(region);
    if (turn === latest) set({ ...next, state, arrival: {} });
  }

  const observer = new MutationObserver(() => {
    const [before, next] = [start, read()];
    if (next.address === before.address && next.fault === before.fault) return;
    start = next;
    const shown = view.getState();
    const chosen = pageAt(shown.address) === kind ? shown : choices.read(before);
    if (chosen?.address && before.address && next.address) {
      const { address, key, state } = chosen;
      set({ address: withChangedPresets(address, before.address, next.address), key, state });
    } else set(next);
  });
  observer.observe(element, { attributes: true });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    choices.forget();
  });

  return {
    view,
    navigate(to, { replace = false, state } = {}) {
      const { address, arrival } = view.getState();
      if (leadsToStart(kind, to)) void open(start);
      else if (!regionIn(page.routes, kind, to)) page.openShop(to);
      else if (replace && pageAt(to) === pageAt(address)) set({ address: to, state, arrival });
      else void open({ address: to }, state);
    },
  };
}
