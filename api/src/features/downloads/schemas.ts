import { billingIntervals } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { linkHours } from '../../domain/downloads/links';
import { timeSchema } from '../../platform/http/schemas';

export const passSchema = z.string().max(100).describe('From the link in the licence’s mail');

export const versionListSchema = z.object({
  licenceId: z.string(),
  title: z.string(),
  keyEnding: z.string(),
  barred: z.enum(['expired', 'suspended', 'revoked']).nullable().describe('Why it gets no file'),
  updatesUntil: timeSchema,
  versions: z
    .array(
      z.object({
        version: z.string(),
        releasedAt: timeSchema.describe('Its UTC day is the release date'),
        notes: z.string().describe('Plain text'),
        fileName: z.string(),
        size: z.number(),
        sha256: z.string(),
        url: z.string().nullable().describe(`For ${linkHours} hours. Null if it is not covered`),
      }),
    )
    .describe('Newest first'),
  catchUp: z
    .array(
      z.object({
        interval: z.enum(billingIntervals),
        monthsLapsed: z.number(),
        total: z.number().describe('Euro cents due today, excluding VAT'),
      }),
    )
    .describe('Each plan of support that would cover the newest version of a lapsed Suite'),
  download: z
    .object({ label: z.string(), url: z.string() })
    .nullable()
    .describe('The catalogue’s link, while the product has no version'),
});
export type VersionList = z.infer<typeof versionListSchema>;
