import { billingIntervals, limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { idSchema } from '../../platform/http/schemas';
import { itemSchema } from './catalogue-schema';

export const productKeySchema = z.string().max(200);

export const downloadSchema = z.object({ label: z.string(), url: z.string() });

export const licenceIdsSchema = z
  .array(idSchema)
  .min(1)
  .max(limits.quantity)
  .refine((ids) => new Set(ids).size === ids.length, 'Name each licence once');

/** Any other field, a price for instance, is dropped. Pricing checks the ranges. */
export const lineSchema = z.object({
  product: productKeySchema,
  quantity: z.number().optional().describe(`A whole number from 1 to ${limits.quantity}`),
  secondaryQuantity: z.number().optional().describe('The months of a catch-up'),
  addOns: z.array(productKeySchema).max(20).optional(),
  licenceIds: licenceIdsSchema
    .optional()
    .describe('For an extension, a later add-on, or trainer seats to renew'),
});

export const linesSchema = z
  .array(lineSchema)
  .min(1, 'Give at least one line')
  .max(limits.lines, `A cart holds at most ${limits.lines} lines`);

const items = z.array(itemSchema.extend({ quantity: z.number() }));

/** Of whatever was priced with a discount code. */
export const codeTakenFields = {
  code: z.string().optional(),
  codeDiscount: z.number().optional().describe('Euro cents that the code took off the total'),
};

export const quoteSchema = z.object({
  lines: z.array(
    z.object({
      product: z.string(),
      title: z.string(),
      quantity: z.number(),
      secondaryQuantity: z.number().optional(),
      addOns: z.array(z.string()),
      ignoredAddOns: z.array(z.string()).describe('Unknown or not offered, so left out'),
      items,
      discount: z.number(),
      codeDiscount: codeTakenFields.codeDiscount,
      total: z.number(),
    }),
  ),
  items,
  paddleItems: z.array(z.object({ priceId: z.string(), quantity: z.number() })),
  total: z.number().describe('Euro cents due today, excluding VAT'),
  discount: z.number(),
  discountIds: z.array(z.string()),
  ...codeTakenFields,
  renewal: z.object({ interval: z.enum(billingIntervals), amount: z.number() }).nullable(),
});
