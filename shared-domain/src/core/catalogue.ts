import type { AnswerOf } from './api/operations';

export const platforms = ['iOS', 'Windows'] as const;
export type Platform = (typeof platforms)[number];

export const licenceTypes = ['Personal', 'Classroom'] as const;
export type LicenceType = (typeof licenceTypes)[number];

export const suiteConfigurations = ['neo and ceo', 'ceo only'] as const;
export type SuiteConfiguration = (typeof suiteConfigurations)[number];

export const billingIntervals = ['monthly', 'annual'] as const;
export type BillingInterval = (typeof billingIntervals)[number];
export type Frequency = 'one-time' | BillingInterval;

export type Catalogue = AnswerOf<'GET /api/products'>;
export type Discount = Catalogue['discounts'][number];
export type Product = Catalogue['products'][number];
export type Item = Product['items'][number];
export type Download = Product['download'];

export type SuiteProduct = Extract<Product, { kind: 'suite' }>;
export type TrainerProduct = Extract<Product, { kind: 'trainer' }>;
export type SupportExtensionProduct = Extract<Product, { kind: 'support-extension' }>;
export type AddOnProduct = Extract<Product, { kind: 'add-on' }>;

/** A product of which each unit bought is a new licence. */
export type LicensedProduct = SuiteProduct | TrainerProduct;
export type LicenceTerms = LicensedProduct['terms'];

export function isLicensed(product: Product): product is LicensedProduct {
  return product.kind === 'suite' || product.kind === 'trainer';
}

/** How often the product renews, or nothing when it is paid once. */
export function billingInterval(product: Product): BillingInterval | undefined {
  return billingIntervals.find((interval) =>
    product.items.some((item) => item.frequency === interval),
  );
}
