import type { AircraftType } from './aircraft';

export const platforms = ['iOS', 'Windows'] as const;
export type Platform = (typeof platforms)[number];

export const licenceTypes = ['Personal', 'Classroom'] as const;
export type LicenceType = (typeof licenceTypes)[number];

export const suiteConfigurations = ['neo and ceo', 'ceo only'] as const;
export type SuiteConfiguration = (typeof suiteConfigurations)[number];

export const billingIntervals = ['monthly', 'annual'] as const;
export type BillingInterval = (typeof billingIntervals)[number];
export type Frequency = 'one-time' | BillingInterval;

export interface Item {
  title: string;
  /** The catalogue's own name for the price. The API keeps the Paddle price that stands for it. */
  priceId: string;
  /** Euro cents, excluding VAT. */
  amount: number;
  frequency: Frequency;
  /** The code of a discount per unit. One-time items only. */
  discount?: string;
  /** Counted by the line's secondary quantity: the months of a catch-up. */
  isSecondary?: boolean;
  /** Makes the item a tier. Of a product's tiers, the highest that the quantity reaches applies. */
  minimumQuantity?: number;
}

export interface Discount {
  code: string;
  title: string;
  /** Euro cents off each unit. */
  amount: number;
}

export interface LicenceTerms {
  deviceLimit: number;
  /** How long an activation works without reaching the shop. */
  offlineDays: number;
  commercialUse: boolean;
  hoursPerDay: number | null;
  hardwareCdu: boolean;
}

export interface Download {
  label: string;
  url: string;
}

interface ProductBase {
  key: string;
  /** Keys from old links that lead to this product. */
  aliases?: string[];
  title: string;
  aircraft: AircraftType;
  /** Names a drawing, such as `suite-b737` or `trainer-ios-a322`. */
  image: string;
  download: Download;
  items: Item[];
}

export interface SuiteProduct extends ProductBase {
  kind: 'suite';
  configuration?: SuiteConfiguration;
  terms: LicenceTerms;
  /** Keys of the add-ons that can be bought together with the licence. */
  offeredAddOns: string[];
  /** Keys of the add-ons that the product's own items already pay for. */
  includedAddOns: string[];
}

export interface TrainerProduct extends ProductBase {
  kind: 'trainer';
  platform: Platform;
  licenceType: LicenceType;
  terms: LicenceTerms;
}

export interface SupportExtensionProduct extends ProductBase {
  kind: 'support-extension';
}

export interface AddOnProduct extends ProductBase {
  kind: 'add-on';
}

/** A product of which each unit bought is a new licence. */
export type LicensedProduct = SuiteProduct | TrainerProduct;
export type Product = LicensedProduct | SupportExtensionProduct | AddOnProduct;

export interface Catalogue {
  format: 1;
  currency: 'EUR';
  discounts: Discount[];
  products: Product[];
}

export function isLicensed(product: Product): product is LicensedProduct {
  return product.kind === 'suite' || product.kind === 'trainer';
}

/** How often the product renews, or nothing when it is paid once. */
export function billingInterval(product: Product): BillingInterval | undefined {
  return billingIntervals.find((interval) =>
    product.items.some((item) => item.frequency === interval),
  );
}
