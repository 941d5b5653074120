import type { EntryState, Host } from '@aerodeck/shared-domain/contract';
import { parsePath } from 'react-router-dom';
import { createStore, type StoreApi } from 'zustand';
import { newEntryKey } from '../../host/entry-key';
import type { Regions } from '../../host/regions';
import type { PageName } from '../../../../types/embed';
import { accountPageAt, readStart, type Start } from '../attributes';
import { emit } from '../emit';
import type { Placement } from '../protocol';
import { keptChoices, withChangedPresets } from './element-choices';
import { leadsToStart, regionIn } from './element-pages';
import type { Page } from './page';
import { withReferral } from './with-referral';

export type View = Start & {
  key: string;
  state?: EntryState;
  /** A new object for each move to another page. */
  arrival?: object;
};

const pageNames: Record<string, PageName> = {
  trainer: 'configure',
  suite: 'configure',
  buy: 'summary',
  cart: 'cart',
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
    if (turn === latest) move({ ...next, state, arrival: {} });
  }

  function nameOf(address = ''): PageName | null {
    if (kind === 'account') return accountPageAt(parsePath(address).pathname ?? '') ?? null;
    return pageNames[pageAt(address) ?? ''] ?? null;
  }

  /** The shopper's moves are told. The site's are not, or a binding could chase its own changes. */
  function move(next: Start & Partial<View>): void {
    const before = nameOf(view.getState().address);
    set(next);
    const name = nameOf(next.address);
    if (name === before || signal.aborted) return;
    if (kind === 'account') {
      if (name) element.setAttribute('page', name);
      else element.removeAttribute('page');
      // The observer finds nothing changed, also when a framework writes the same value back.
      start = read();
    }
    emit(element, 'aerodeck-navigate', { page: name });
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
      else if (!regionIn(page.routes, kind, to)) page.openShop(withReferral(page.routes, to));
      else if (replace && pageAt(to) === pageAt(address)) move({ address: to, state, arrival });
      else void open({ address: to }, state);
    },
  };
}
