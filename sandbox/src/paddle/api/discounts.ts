import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { found, invalidField } from '../../refusal';
import { newEntity, type Billing } from '../billing/billing';
import type { Discount } from '../billing/records';
import { currencyCode, customData, idOf } from './fields';

export const discount = z.strictObject({
  description: z.string().min(1).max(500),
  type: z.enum(['flat', 'flat_per_seat', 'percentage']),
  amount: z.string().regex(/^\d{1,12}(\.\d{1,2})?$/),
  currency_code: currencyCode.nullish(),
  mode: z.enum(['standard', 'custom']).optional(),
  enabled_for_checkout: z.boolean().optional(),
  code: z
    .string()
    .regex(/^[a-z\d]{1,32}$/i)
    .nullish(),
  recur: z.literal(false, 'The sandbox has no recurring discounts').optional(),
  restrict_to: z.array(idOf('pri|pro')).nullish(),
  custom_data: customData.optional(),
});

/** One that comes with a transaction, and takes its currency. */
export const inlineDiscount = discount.omit({
  currency_code: true,
  mode: true,
  enabled_for_checkout: true,
  code: true,
});

export function newDiscount(billing: Billing, wanted: z.infer<typeof discount>): Discount {
  const { enabled_for_checkout = true, code, ...fields } = wanted;
  return {
    ...newEntity(billing, 'dsc'),
    ...{ mode: 'standard', currency_code: null, restrict_to: null, times_used: 0 },
    ...{ recur: false, maximum_recurring_intervals: null, usage_limit: null, expires_at: null },
    ...fields,
    enabled_for_checkout,
    code: code ?? (enabled_for_checkout ? randomBytes(5).toString('hex').toUpperCase() : null),
  };
}

export function checkDiscount(
  { prices, products }: Billing,
  { type, amount, currency_code, restrict_to }: Discount,
): void {
  for (const id of restrict_to ?? []) found(prices.get(id) ?? products.get(id), id);
  if (type === 'percentage') {
    if (Number(amount) > 100) throw invalidField('amount', 'A percentage is at most 100.');
  } else if (!currency_code || amount.includes('.')) {
    throw invalidField('amount', 'A flat discount needs whole cents and a currency_code.');
  }
}

/** Stores a transaction's own discount, which is outside the catalogue, and gives its id. */
export function storeInlineDiscount(
  billing: Billing,
  wanted: z.infer<typeof inlineDiscount>,
  currency_code: z.infer<typeof currencyCode> | undefined,
): string {
  const fields = { ...wanted, currency_code, mode: 'custom', enabled_for_checkout: false } as const;
  const created = newDiscount(billing, fields);
  checkDiscount(billing, created);
  return billing.discounts.put(created).id;
}
