import type { ComponentType } from 'react';
import type { PublicSettings } from '../core/settings';

/** The pages that each module exposes. The shell's route table names them. */
export interface Pages {
  catalogue:
    | 'home'
    | 'trainer'
    | 'suite'
    | 'windows-requirements'
    | 'ios-requirements'
    | 'buy'
    | 'cart'
    | 'pay'
    | 'order';
  account: 'my' | 'licences' | 'subscriptions' | 'support-sign-in' | 'support-extension';
}

/** The default export of a page. It reads its parameters from the router. */
export type Page = ComponentType;

/** What one module may show of another, with the props of each. */
export interface Slots {
  'sign-in': {
    initialView?: 'signIn' | 'signUp';
    /** Fills in the address, after a purchase for instance. */
    email?: string;
  };
  'security-settings': Record<never, never>;
}

export type SlotName = keyof Slots;

/** Where any number of modules may show a component, with the props that each gets. */
export interface ExtensionPoints {
  /** On `/my`, for a signed-in customer. */
  'account-overview': { email: string };
  /** At the end of a paid order's page. For a cart paid in two steps, `lines` has both. */
  'order-confirmation': { orderId: string; lines: { product: string; quantity: number }[] };
}

export type ExtensionPointName = keyof ExtensionPoints;

/** A link that a module adds to the shop. */
export interface ShopLink {
  place: 'header' | 'footer' | 'account-menu';
  label: string;
  to: string;
}

/** What the shell needs a module's build to expose. */
export type Exposes<Module extends keyof Pages | 'auth'> = Record<
  Module extends keyof Pages ? Pages[Module] : 'session' | 'sign-in' | 'security-settings',
  string
>;

export interface SessionContext {
  settings: PublicSettings;
  /** Goes to a path of the shop, back to where a federated sign-in began for instance. */
  navigate(to: string, options?: { replace?: boolean }): void;
}

/** The default export of the auth module's `session`. It keeps the session store up to date. */
export type StartSession = (context: SessionContext) => void;
