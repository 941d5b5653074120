import { use, useEffect, useSyncExternalStore } from 'react';
import type { Catalogue } from '../core/catalogue';
import type { PublicSettings } from '../core/settings';
import type { Shopfront } from '../core/shop';
import { useSessionStore, type Session } from '../session/session-store';
import { HostContext, type Host } from './host';
import type { ShopLink } from './modules';

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('A module must be mounted by a host.');
  return host;
}

const neverChanges = () => () => {};

/**
 * False in prerendered HTML and while it hydrates. Whatever depends on the catalogue, the settings,
 * the query, the locale or the session must wait for true, in space reserved for it.
 */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

export function useCatalogue(): Catalogue | undefined {
  const { catalogue } = useHost();
  return useHydrated() ? catalogue : undefined;
}

export function useSettings(): PublicSettings | undefined {
  const host = useHost();
  return useHydrated() ? host.settings : undefined;
}

/** The brand and the publisher's words. In prerendered HTML they are gaps, which the server fills. */
export function useShop(): Shopfront {
  return useHost().shop;
}

/** The session, for a page that needs it. To look without loading the auth module, read the store. */
export function useSession(): Session {
  const host = useHost();
  useEffect(() => host.needSession(), [host]);
  return useSessionStore();
}

/** The links that modules add to one place. */
export function useLinks(place: ShopLink['place']): ShopLink[] {
  const { links = [] } = useHost();
  return useHydrated() ? links.filter((link) => link.place === place) : [];
}

export function usePageTitle(title: string | undefined): void {
  const host = useHost();
  useEffect(() => {
    if (title !== undefined) host.setTitle(title);
  }, [host, title]);
}
