import { z } from 'zod';
import { courseEndSchema } from '../../domain/licences/schemas';
import { plainTextSchema, timeSchema } from '../../platform/http/schemas';
import { isTimeZone } from '../../platform/time';

const chosenIdSchema = z
  .string()
  .max(200)
  .regex(/^[^\p{Cc}\p{Cs}]+$/u, 'Give an id without control characters');

export const callSchema = z.object({
  key: plainTextSchema.min(1).max(200),
  deviceId: chosenIdSchema,
  deviceName: plainTextSchema.max(200).optional(),
});

export const usageRequestSchema = callSchema.omit({ deviceName: true }).extend({
  requestId: chosenIdSchema.describe('New for each request, and the same when it is repeated'),
  minutes: z.int().min(1).max(60),
  timeZone: z.string().max(100).refine(isTimeZone, 'Give a time zone such as Europe/Berlin'),
});
export type UsageRequest = z.infer<typeof usageRequestSchema>;

export const usageSchema = z.object({
  granted: z
    .number()
    .describe('Minutes that the device may run. Fewer than asked, or 0, at the end'),
  remaining: z.number().nullable().describe('Of the licence’s day. Null where there is no limit'),
  resetsAt: timeSchema,
});
export type Usage = z.infer<typeof usageSchema>;

export const requestFileLimits = { files: 500, bytes: 4096 };

const fileSchema = z.object({
  name: plainTextSchema.max(500),
  content: z.string().describe('Its bytes in base64'),
  shown: timeSchema
    .max(100)
    .nullable()
    .optional()
    .describe('The preview’s `until`. The file is refused if that has changed'),
});
export type RequestFile = z.infer<typeof fileSchema>;

export const requestFilesSchema = z.object({
  files: z
    .array(fileSchema)
    .min(1)
    .max(requestFileLimits.files, `Upload up to ${requestFileLimits.files} files at a time`),
});

const outcomeSchema = z.object({
  name: z.string().describe('Of the request file'),
  deviceName: z.string().nullable(),
  refusal: z.object({ code: z.string(), detail: z.string() }).nullable(),
  activation: z
    .object({
      title: z.string(),
      keyEnding: z.string(),
      holder: z.string().nullable(),
      until: timeSchema.describe('The end of its token'),
      endsWith: z.enum(['paid-period', 'course', 'grace', 'unpaid-invoice']),
      courseEnd: courseEndSchema.nullable().describe('Of the seat’s course, if it has one'),
      isRepeat: z.boolean().describe('The device was activated offline before, and has its place'),
    })
    .nullable(),
});
export type FileOutcome = z.infer<typeof outcomeSchema>;

export const offlinePreviewSchema = z.object({ files: z.array(outcomeSchema) });

export const offlineTokensSchema = offlinePreviewSchema.extend({
  download: z
    .object({ name: z.string(), content: z.string().describe('In base64'), tokens: z.number() })
    .nullable()
    .describe('One token file, or a ZIP of several'),
});
export type OfflineTokens = z.infer<typeof offlineTokensSchema>;
