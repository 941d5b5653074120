/** The elements that `/embed.js` defines, their methods and their events. See docs/embedding.md. */

/** The sample shop's values are suggested. A shop may sell others. */
type OrOther<Known extends string> = Known | (string & {});

export type Aircraft = OrOther<'A322' | 'B738' | 'B38M'>;

interface CommonAttributes {
  /** `eager` loads at once, and not when the element nears the viewport. */
  loading?: 'lazy' | 'eager';
}

/** For every element that can lead to a checkout. A bad value never stops a sale. */
export interface CartAttributes extends CommonAttributes {
  /** The partner who gets credit for the sale. */
  partner?: string;
  /** A discount code. The shopper may remove or replace it. */
  code?: string;
  /** Fills in the buyer's address at the checkout. */
  email?: string;
}

export interface TrainerAttributes extends CartAttributes {
  aircraft?: Aircraft;
  platform?: OrOther<'windows' | 'ios'>;
  licence?: 'personal' | 'classroom';
  subscription?: 'monthly' | 'annual';
  quantity?: number | `${number}`;
}

export interface SuiteAttributes extends CartAttributes {
  aircraft?: Aircraft;
  /** For an aircraft that has several Suites. */
  configuration?: OrOther<'neo-and-ceo' | 'ceo-only'>;
  /** Product keys, separated by commas. */
  'add-ons'?: string;
  quantity?: number | `${number}`;
}

export type AccountPage =
  | 'overview'
  | 'licences'
  | 'seats'
  | 'subscriptions'
  | 'orders'
  | 'security'
  | 'people'
  | 'history'
  | 'renew'
  | 'offline'
  | 'lost-keys'
  | 'download'
  | 'support'
  | 'cart';

/** A configurator shows `configure`, `summary` or `cart`. */
export type PageName = AccountPage | 'configure' | 'summary';

export interface AccountAttributes extends CartAttributes {
  /** It follows the customer from page to page. */
  page?: AccountPage | null;
}

export interface SignInAttributes extends CommonAttributes {
  view?: 'sign-in' | 'sign-up';
}

export interface AerodeckAttributesMap {
  'aerodeck-trainer': TrainerAttributes;
  'aerodeck-suite': SuiteAttributes;
  'aerodeck-cart': CartAttributes;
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
  /** The discount code, as it was given. */
  code?: string;
}

/** Amounts are cents excluding VAT, and leave out lines that are no longer on sale. */
export interface PricedCart extends Cart {
  /** Due today, after every discount. */
  total: number;
  /** What the code takes off. */
  codeDiscount: number;
  /** Why the code takes nothing off, in words for the shopper. */
  codeProblem?: string;
}

/** A product with these add-ons is one line of the cart. */
export interface LineName {
  /** A Suite's or a trainer's key, in any spelling that the shop's links take. */
  product: string;
  addOns?: readonly string[];
}

export interface WantedLine extends LineName {
  /** 1 to 5000, and 1 if left out. */
  quantity?: number;
}

/** All elements of a page work on one cart. Calls load the shop's code, and run in order. */
export interface AerodeckMethods {
  getCart(): Promise<PricedCart>;
  /** Adds to the quantity that the cart holds. */
  addLine(line: WantedLine): Promise<Cart>;
  /** Makes the cart hold this quantity, however often it is called. */
  setLine(line: WantedLine): Promise<Cart>;
  removeLine(line: LineName): Promise<Cart>;
  clearCart(): Promise<Cart>;
  /** Rejects a code that the shop refuses, and then keeps the one that the cart had. */
  setCode(code: string): Promise<Cart>;
  removeCode(): Promise<Cart>;
  /** Does what the Checkout button does. `url` is where the buyer pays. */
  checkout(): Promise<{ url: string }>;
}

/** What a method rejects with. It has changed nothing. */
export interface MethodError extends Error {
  code:
    | 'unknown-product'
    | 'unknown-add-on'
    | 'bad-quantity'
    | 'cart-full'
    | 'cart-empty'
    | 'bad-code'
    | 'unavailable';
}

export interface AerodeckElement extends HTMLElement, AerodeckMethods {}

export interface Purchase {
  orderId: string;
  lines: CartLine[];
  /** Cents excluding VAT, after every discount. */
  total: number;
  /** It was ordered by invoice, which is not paid yet. No second event follows the payment. */
  invoiced?: true;
}

export interface Session {
  signedIn: boolean;
  email: string | null;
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
  /** Once for each order, when its buyer is back on the site. */
  'aerodeck-purchase': CustomEvent<Purchase>;
  'aerodeck-session': CustomEvent<Session>;
  /** The shopper has moved inside the element. `page` is null for a page that has no name. */
  'aerodeck-navigate': CustomEvent<{ page: PageName | null }>;
  'aerodeck-error': CustomEvent<Failure>;
}

type AerodeckElements = Record<keyof AerodeckAttributesMap, AerodeckElement>;

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface can add to these. */
declare global {
  interface HTMLElementTagNameMap extends AerodeckElements {}
  // The events bubble, so any element, the document or the window can listen.
  interface GlobalEventHandlersEventMap extends AerodeckEventMap {}
}
