import { z } from 'zod';
import type { Version } from '../../domain/downloads/versions';
import { plainTextSchema, timeSchema } from '../../platform/http/schemas';

export const uploadLimits = {
  /** S3 takes 10,000 parts of at least 5 MiB. A slow line sends this within a request's time. */
  partBytes: 8 * 2 ** 20,
  bytes: 50e9,
  notesCharacters: 20_000,
  idleMinutes: 30,
} as const;

const tidyNotes = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufeff]/gu, '')
    .trim();

const dateAdvice = 'Give a day such as 2027-03-14, from 1990 to 2099';

export const uploadSchema = z.object({
  products: z.array(plainTextSchema.min(1).max(200)).min(1).max(200),
  name: plainTextSchema.min(1).max(60).describe('Such as 2.4.1'),
  released: z
    .union(
      [z.iso.date(dateAdvice), z.iso.datetime({ offset: true, error: dateAdvice })],
      dateAdvice,
    )
    .refine((date) => /^(199|20\d)\d-/.test(date), dateAdvice)
    .optional()
    .describe('A UTC day, today unless given, or an exact time. Nobody sees it before then'),
  notes: z.string().overwrite(tidyNotes).max(uploadLimits.notesCharacters).default(''),
  fileName: plainTextSchema
    .overwrite((name) => name.replace(/[/\\]/g, '_'))
    .min(1)
    .max(200),
  size: z
    .int()
    .min(1, 'The file is empty')
    .max(uploadLimits.bytes, `A file has at most ${uploadLimits.bytes / 1e9} GB`),
  sha256: z
    .string()
    .regex(/^[\da-f]{64}$/)
    .optional()
    .describe('If given, a file with another is refused, and a repeat is known as one'),
});
export type Upload = z.infer<typeof uploadSchema>;

export const versionSchema = z.object({
  id: z.string(),
  name: z.string(),
  products: z.array(z.string()),
  releasedAt: timeSchema,
  scheduled: z.boolean().describe('Its release date is still to come'),
  withdrawn: z.boolean(),
  notes: z.string(),
  fileName: z.string(),
  size: z.number(),
  sha256: z.string(),
});
export type ListedVersion = z.infer<typeof versionSchema>;

export const begunSchema = z.object({
  id: z.string(),
  partBytes: z.number().describe('The size of every part but the last'),
  version: versionSchema.nullable().describe('Set if it is published already: send nothing'),
});
export type BegunUpload = z.infer<typeof begunSchema>;

export function describeVersion(version: Version, now: Date): ListedVersion {
  const { id, name, products, releasedAt, notes, fileName, size, sha256, state } = version;
  return {
    ...{ id, name, products, notes, fileName, size, sha256: sha256 ?? '' },
    releasedAt: releasedAt.toISOString(),
    scheduled: releasedAt > now,
    withdrawn: state === 'withdrawn',
  };
}
