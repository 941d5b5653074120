/** The elements that `/embed.js` defines, and their events. See docs/embedding.md. */

/** The sample shop's values are suggested. A shop may sell others. */
type OrOther<Known extends string> = Known | (string & {});

export type Aircraft = OrOther<'A322' | 'B738' | 'B38M'>;

interface CommonAttributes {
  /** `eager` loads at once, and not when the element nears the viewport. */
  loading?: 'lazy' | 'eager';
}

export interface TrainerAttributes extends CommonAttributes {
  aircraft?: Aircraft;
  platform?: OrOther<'windows' | 'ios'>;
  licence?: 'personal' | 'classroom';
  subscription?: 'monthly' | 'annual';
  quantity?: number | `${number}`;
}

export interface SuiteAttributes extends CommonAttributes {
  aircraft?: Aircraft;
  /** For an aircraft that has several Suites. */
  configuration?: OrOther<'neo-and-ceo' | 'ceo-only'>;
  /** Product keys, separated by commas. */
  'add-ons'?: string;
  quantity?: number | `${number}`;
}

export interface AccountAttributes extends CommonAttributes {
  page?: 'overview' | 'licences' | 'seats' | 'subscriptions' | 'orders' | 'security';
}

export interface SignInAttributes extends CommonAttributes {
  view?: 'sign-in' | 'sign-up';
}

export interface AerodeckAttributesMap {
  'aerodeck-trainer': TrainerAttributes;
  'aerodeck-suite': SuiteAttributes;
  'aerodeck-cart': CommonAttributes;
  'aerodeck-account': AccountAttributes;
  'aerodeck-sign-in': SignInAttributes;
}

export interface CartLine {
  product: string;
  quantity: number;
  addOns?: string[];
  /** Months of catch-up, on a support extension. */
  secondaryQuantity?: number;
  /** The licences that an extension or a later add-on is for. */
  licenceIds?: string[];
}

export interface Cart {
  lines: CartLine[];
  /** The sum of the lines' quantities. */
  count: number;
}

export interface Selection {
  /** The product's key, or null until every choice is made. */
  product: string | null;
  quantity: number;
  addOns: string[];
}

export interface Failure {
  code: 'bad-attribute' | 'unavailable' | 'untrusted-origin';
  message: string;
}

export interface AerodeckEventMap {
  'aerodeck-ready': CustomEvent<{ cart: Cart }>;
  'aerodeck-selection': CustomEvent<Selection>;
  'aerodeck-cart-change': CustomEvent<Cart>;
  /** Cancel it to keep the buyer on the page. `url` is where they would have gone to pay. */
  'aerodeck-checkout': CustomEvent<{ lines: CartLine[]; url: string }>;
  'aerodeck-error': CustomEvent<Failure>;
}

type AerodeckElements = Record<keyof AerodeckAttributesMap, HTMLElement>;

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface can add to these. */
declare global {
  interface HTMLElementTagNameMap extends AerodeckElements {}
  // The events bubble, so any element, the document or the window can listen.
  interface GlobalEventHandlersEventMap extends AerodeckEventMap {}
}
