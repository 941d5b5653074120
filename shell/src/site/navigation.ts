import { createStore, type StoreApi } from 'zustand';

export interface NavigationState {
  /** The path, query and fragment of the page on show. It follows once the next page has loaded. */
  address: string;
  /** Tells entries of the history apart, so that a page knows Back from a new visit. */
  key: string;
  loading: boolean;
  /** Whether the visitor got here by a link, and so expects the top of the page. */
  followedLink: boolean;
}

export interface Navigation {
  state: StoreApi<NavigationState>;
  navigate(to: string, options?: { replace?: boolean }): void;
}

const currentKey = (): string => (history.state as { key?: string } | null)?.key ?? 'default';
const currentAddress = (): string => location.pathname + location.search + location.hash;

/** Keeps the old page on show while `prepare` loads the next, as a browser does. */
export function createNavigation(prepare: (path: string) => Promise<void>): Navigation {
  const state = createStore<NavigationState>(() => ({
    address: currentAddress(),
    key: currentKey(),
    loading: false,
    followedLink: false,
  }));
  let latest = 0;

  async function follow(followedLink: boolean): Promise<void> {
    const turn = ++latest;
    const [address, key] = [currentAddress(), currentKey()];
    state.setState({ loading: true });
    await prepare(location.pathname);
    if (turn === latest) state.setState({ address, key, loading: false, followedLink });
  }

  window.addEventListener('popstate', () => void follow(false));
  return {
    state,
    navigate(to, { replace = false } = {}) {
      const entry = { key: Math.random().toString(36).slice(2) };
      history[replace || to === currentAddress() ? 'replaceState' : 'pushState'](entry, '', to);
      void follow(!replace);
    },
  };
}
