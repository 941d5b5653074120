import { licenceTypes } from '@aerodeck/shared-domain';
import { z } from 'zod';

const name = z
  .string()
  .regex(/^[a-z\d][a-z\d-]{1,99}$/, 'Use 2 to 100 small letters, digits and hyphens');
const title = z.string().min(1).max(150);
const cents = z.int().min(1).max(100_000_000);

export const itemSchema = z.strictObject({
  title,
  priceId: z.string().regex(/^[\w-]{2,100}$/, 'Use 2 to 100 letters, digits and hyphens'),
  amount: cents.describe('Euro cents, excluding VAT'),
  frequency: z.enum(['one-time', 'monthly', 'annual']),
  discount: name.optional().describe('The code of a discount per unit. One-time items only'),
  isSecondary: z.boolean().optional().describe('Counted by the line’s secondary quantity'),
  minimumQuantity: z.int().min(1).optional().describe('A tier: the highest reached applies'),
});

const terms = z.strictObject({
  deviceLimit: z.int().min(1),
  offlineDays: z.int().min(1).describe('How long an activation works without the shop'),
  commercialUse: z.boolean(),
  hoursPerDay: z.number().positive().max(24).nullable(),
  hardwareCdu: z.boolean(),
});

const product = z.strictObject({
  key: name,
  aliases: z.array(name).optional().describe('Keys from old links that lead to it'),
  title,
  aircraft: title.describe('The code of an aircraft, such as B738'),
  image: title.describe('Names a picture of the shop folder, such as suite-b737'),
  download: z.strictObject({ label: title, url: z.url({ protocol: /^https?$/ }) }),
  items: z.array(itemSchema).min(1, 'product has no items, cannot continue'),
});

export const productSchemas = {
  suite: product.extend({
    kind: z.literal('suite'),
    configuration: title.optional().describe('Tells apart the Suites of one aircraft'),
    terms,
    offeredAddOns: z.array(name),
    includedAddOns: z.array(name).describe('Those that its own items pay for'),
  }),
  trainer: product.extend({
    kind: z.literal('trainer'),
    platform: title.describe('Such as Windows'),
    licenceType: z.enum(licenceTypes),
    terms: terms.extend({
      offlineActivation: z.boolean().optional().describe('Left out, it is allowed for Classroom'),
    }),
  }),
  supportExtension: product.extend({ kind: z.literal('support-extension') }),
  addOn: product.extend({ kind: z.literal('add-on') }),
};
const { suite, trainer, supportExtension, addOn } = productSchemas;

export const catalogueSchema = z.strictObject({
  format: z.literal(1),
  currency: z.literal('EUR'),
  discounts: z.array(z.strictObject({ code: name, title, amount: cents })),
  products: z.array(z.discriminatedUnion('kind', [suite, trainer, supportExtension, addOn])),
});
