import { z } from 'zod';

export const customData = z.record(z.string(), z.unknown()).nullable();
export const currencyCode = z.string().regex(/^[A-Z]{3}$/);
export const cents = z.string().regex(/^\d{1,12}$/, 'An amount is a string of whole cents');
export const quantity = z.int().min(1).max(999_999_999);
export const archivable = { status: z.enum(['active', 'archived']) };
export const emailAddress = z.email({ pattern: z.regexes.unicodeEmail }).max(320);
export const billingDetails = z.strictObject({
  payment_terms: z.strictObject({
    interval: z.enum(['day', 'week', 'month', 'year']),
    frequency: z.int().min(1),
  }),
  purchase_order_number: z.string().max(100).default(''),
  additional_information: z.string().max(1500).nullable().default(null),
  enable_checkout: z.boolean().default(false),
});

export function idOf(prefix: string): z.ZodString {
  return z.string().regex(new RegExp(`^(${prefix})_[a-z\\d]{26}$`), `Expected a ${prefix}_ id`);
}
