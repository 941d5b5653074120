import { catalogueSchema, productSchemas } from '@aerodeck/api';
import { aircraftTypes, platforms, suiteConfigurations } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { toSlug } from './slug';

const { suite, trainer, supportExtension, addOn } = productSchemas;

const released = { aircraft: z.enum(aircraftTypes), image: suite.shape.key };

/** The released format, which has the sample's aircraft, platforms and configurations only. */
export const format1Schema = catalogueSchema.extend({
  format: z.literal(1, 'It must be 1 or 2'),
  products: z.array(
    z.discriminatedUnion('kind', [
      suite.extend({ ...released, configuration: z.enum(suiteConfigurations).optional() }),
      trainer.extend({ ...released, platform: z.enum(platforms) }),
      supportExtension.extend(released),
      addOn.extend(released),
    ]),
  ),
});

const text = z.string();
const label = text.trim().min(1, 'It is empty');
const code = text.regex(/^[a-z\d][a-z\d-]*$/i, 'Use letters, digits and hyphens');
const table = z.record(text, text);

const listing = z.strictObject({
  summary: text,
  description: z.preprocess((one) => (typeof one === 'string' ? [one] : one), z.array(text)),
  features: z.array(z.strictObject({ title: label, text: text.default('') })),
  gallery: z.array(z.strictObject({ picture: label, caption: text.default('') })),
  requirements: table,
  questions: z.array(z.strictObject({ question: label, answer: label })),
});

const range = z.strictObject({
  summary: text.default(''),
  description: listing.shape.description.default([]),
  features: listing.shape.features.default([]),
  gallery: listing.shape.gallery.default([]),
  requirements: table.default({}),
  questions: listing.shape.questions.default([]),
  audience: text.default(''),
  highlights: z.array(text).default([]),
  explanations: table.default({}),
});

const support = z.strictObject({ included: text.default(''), explanation: text.default('') });

const suiteRange = range.extend({
  defaultAircraft: code.optional(),
  support: support.prefault({}),
  terms: text.default(''),
});

const aircraft = z
  .strictObject({
    code,
    family: code.optional(),
    name: label.optional(),
    suite: listing.extend({ support, terms: text }).partial().optional(),
    trainer: listing.partial().optional(),
  })
  .transform((one) => ({ ...one, family: one.family ?? one.code, name: one.name ?? one.code }));

const platform = z
  .strictObject({ name: label, code: code.optional(), requirements: table.default({}) })
  .transform((one) => ({ ...one, code: one.code ?? toSlug(one.name) }))
  .refine((one) => one.code, { path: ['code'], error: 'It is missing' });

export const format2Schema = z.strictObject({
  format: z.literal(2, 'It must be 2 in a file that has ranges'),
  currency: catalogueSchema.shape.currency.default('EUR'),
  aircraft: z.array(aircraft).default([]),
  platforms: z.array(platform).default([]),
  ranges: z.strictObject({ suite: suiteRange.optional(), trainer: range.optional() }).default({}),
  discounts: catalogueSchema.shape.discounts.default([]),
  products: z.array(
    z.discriminatedUnion('kind', [
      suite.extend({
        offeredAddOns: suite.shape.offeredAddOns.default([]),
        includedAddOns: suite.shape.includedAddOns.default([]),
      }),
      trainer,
      supportExtension,
      addOn,
    ]),
  ),
});

export type CatalogueFile = z.infer<typeof format2Schema>;
