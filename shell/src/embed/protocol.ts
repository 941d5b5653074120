import type { ReleaseDescription, VersionDescription } from '@aerodeck/federation/loader';
import type { PageData } from '../host/page-data';

// What the stub and the host know of each other. A cached stub meets the hosts of other releases,
// so add to this, and change nothing.

export const elementKinds = ['trainer', 'suite', 'cart', 'account', 'sign-in'] as const;
export type ElementKind = (typeof elementKinds)[number];

export interface Shop {
  shopUrl: string;
  release: ReleaseDescription;
  /** The version whose host is running: the released one, or its fallback. */
  shell: VersionDescription;
  data: PageData;
}

export interface Placement {
  kind: ElementKind;
  element: HTMLElement;
  root: ShadowRoot;
  /** An empty element in the shadow root, which is the host's until it unmounts. */
  container: HTMLElement;
  /** The content has taken the place that was reserved for it. */
  onShown(): void;
  /** There is nothing to show. */
  onFailure(cause: unknown): void;
}

/** Returns the function that unmounts. */
export type Mount = (placement: Placement) => () => void;

/** Where the host's script leaves its one export for the stub. */
export const hostKey = Symbol.for('aerodeck.host');
export type HostScope = typeof globalThis & { [hostKey]?: (shop: Shop) => Mount };
