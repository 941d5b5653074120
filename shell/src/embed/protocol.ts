import type { ReleaseDescription, VersionDescription } from '@aerodeck/federation/loader';
import type { AerodeckMethods } from '../../../types/embed';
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

export const methodNames = [
  'getCart',
  'addLine',
  'setLine',
  'removeLine',
  'clearCart',
  'setCode',
  'removeCode',
  'checkout',
] as const satisfies (keyof AerodeckMethods)[];
export type MethodName = (typeof methodNames)[number];
export type Method = (element: HTMLElement, argument: unknown) => Promise<unknown>;

/** Returns the function that unmounts. The host of an earlier release lacks the properties. */
export interface Mount {
  (placement: Placement): () => void;
  methods?: Partial<Record<MethodName, Method>>;
  /** Lets an element that has not loaded tell of a purchase. */
  watch?(element: HTMLElement): void;
}

/** Where the host's script leaves its one export for the stub. */
export const hostKey = Symbol.for('aerodeck.host');
export type HostScope = typeof globalThis & { [hostKey]?: (shop: Shop) => Mount };
