import { createContext, type ReactNode } from 'react';
import type { Catalogue } from '../core/catalogue';
import type { Line } from '../core/quote';
import type { PublicSettings } from '../core/settings';
import type { Shopfront } from '../core/shop';
import type { ExtensionPointName, ExtensionPoints, ShopLink, SlotName, Slots } from './modules';

/** What a module tells its host. An embedding host passes these on as DOM events. */
export type HostEvent =
  | { type: 'selection'; product: string | null; quantity: number; addOns: string[] }
  | { type: 'checkout'; lines: Line[] };

/** Plain data that stays with a page's entry in the history, through Back and reload. */
export type EntryState = Record<string, unknown>;

export interface NavigateOptions {
  /** Within one route, this leaves the scroll position and the focus alone. */
  replace?: boolean;
  state?: EntryState;
}

/** All that a module may know of the page around it. */
export interface Host {
  /** What goes before `/api/...`. */
  apiUrl: string;
  /** Missing only in prerendered HTML. Pages read it with `useCatalogue`. */
  catalogue: Catalogue | undefined;
  settings: PublicSettings;
  /** Pages read it with `useShop`. */
  shop: Shopfront;
  /** Only in a build: the gap for the view that the server gives the page. */
  view?: unknown;
  /** The page is part of another site, which has its own words about the products. */
  isEmbedded?: boolean;
  /** The address of a shop path, for a link's `href`. */
  href(to: string): string;
  navigate(to: string, options?: NavigateOptions): void;
  /** Fetches the code of a path that the visitor is likely to open next. */
  prefetch(to: string): void;
  /** Replaces the route's title until the next navigation. */
  setTitle(title: string): void;
  /** Starts the auth module's session, once. */
  needSession(): void;
  /** False when the host takes over, and the module must not go on with the action. */
  notify(event: HostEvent): boolean;
  renderSlot<Name extends SlotName>(name: Name, props: Slots[Name], fallback: ReactNode): ReactNode;
  /** The links that modules add, in their order. Pages read them with `useLinks`. */
  links?: readonly ShopLink[];
  renderExtensions?<Name extends ExtensionPointName>(
    name: Name,
    props: ExtensionPoints[Name],
  ): ReactNode;
}

export const HostContext = createContext<Host | undefined>(undefined);
