import { matchRoute, type Route } from '@aerodeck/federation/loader';
import type { EntryState, Host } from '@aerodeck/shared-domain/contract';
import { createStore, type StoreApi } from 'zustand';
import { newEntryKey } from '../host/entry-key';
import { followReferral, takeArrival } from './referral-links';

interface Entry {
  /** Tells entries of the history apart, so that a page knows Back from a new visit. */
  key: string;
  state?: EntryState;
}

export interface NavigationState extends Entry {
  /** The path, query and fragment of the page on show. It follows once the next page has loaded. */
  address: string;
  loading: boolean;
  /** A new object for each move to another page. On Back the browser restores the scrolling. */
  arrival?: { atTop: boolean };
}

export interface Navigation {
  state: StoreApi<NavigationState>;
  navigate: Host['navigate'];
}

const currentAddress = (): string => location.pathname + location.search + location.hash;

function currentEntry(): Entry {
  if (!(history.state as Entry | null)?.key) history.replaceState({ key: newEntryKey() }, '');
  const { key, state } = history.state as Entry;
  return { key, state };
}

/** Keeps the old page on show while `prepare` loads the next, as a browser does. */
export function createNavigation(
  routes: readonly Route[],
  prepare: (path: string) => Promise<void>,
): Navigation {
  takeArrival(routes);
  const state = createStore<NavigationState>(() => ({
    ...currentEntry(),
    address: currentAddress(),
    loading: false,
  }));
  let shownPath = location.pathname;
  let latest = 0;

  async function follow(atTop: boolean): Promise<void> {
    const turn = ++latest;
    const { pathname } = location;
    const next = { ...currentEntry(), address: currentAddress(), loading: false };
    state.setState({ loading: true });
    await prepare(pathname);
    if (turn !== latest) return;
    const moved = pathname !== shownPath;
    shownPath = pathname;
    state.setState(moved ? { ...next, arrival: { atTop } } : next);
  }

  window.addEventListener('popstate', () => void follow(false));
  return {
    state,
    navigate(link, { replace = false, state: entryState } = {}) {
      const to = followReferral(routes, link);
      // While the next page loads, the one on show and the browser's address differ.
      const paths = [shownPath, location.pathname, new URL(to, location.href).pathname];
      const inPlace = replace && new Set(paths.map((path) => matchRoute(routes, path))).size === 1;
      const entry: Entry = { key: newEntryKey(), state: entryState };
      history[replace || to === currentAddress() ? 'replaceState' : 'pushState'](entry, '', to);
      if (!inPlace) return void follow(true);
      latest++;
      shownPath = location.pathname;
      state.setState({ ...entry, address: currentAddress(), loading: false });
    },
  };
}
