import { limits } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { licenceIdsSchema } from '../../domain/catalogue/quote-schemas';
import {
  classEndFields,
  classNameSchema,
  licenceSchema,
  productFilterSchema,
} from '../../domain/licences/schemas';
import { emailSchema, plainTextSchema, timeSchema } from '../../platform/http/schemas';
import { encodings } from '../../platform/spreadsheets/decode-text';
import { maxColumns } from '../../platform/spreadsheets/sheet';
import { askedEndSchema } from './course-schemas';

const columnSchema = z.number().int().min(0).lt(maxColumns);
const columnsSchema = z
  .object({ email: columnSchema, name: z.array(columnSchema).max(3) })
  .describe('Counted from 0. The cells of `name` are joined in this order');
const rowSchema = z.object({ row: z.number(), text: z.string() });

export const rosterRequestSchema = z.object({
  product: productFilterSchema,
  roster: z.union([z.strictObject({ text: z.string() }), z.strictObject({ file: z.base64() })]),
  className: classNameSchema.optional(),
  end: askedEndSchema.optional().describe('Checked as an assignment would check it'),
  sheet: z.string().max(100).optional(),
  encoding: z.enum(encodings).optional(),
  columns: columnsSchema.optional(),
  canChoose: z
    .boolean()
    .optional()
    .describe('Answer an unclear roster with a `question`, not a 400'),
});

export const previewSchema = z.object({
  students: z.array(z.object({ email: z.string(), name: z.string().optional() })),
  skipped: z.array(
    rowSchema.extend({
      reason: z.enum(['invalid', 'duplicate', 'has-seat']),
      note: z.string().optional().describe('Says more than `reason`'),
    }),
  ),
  flagged: z
    .array(rowSchema.extend({ note: z.string() }))
    .describe('Rows that are among the students, but may have been misread'),
  question: z.string().optional().describe('Why nobody was read, and what to choose or change'),
  reading: z.object({
    encoding: z.string().optional().describe('Of a text file'),
    sheets: z.array(z.string()).describe('Those of a workbook that hold something'),
    sheet: z.string().optional().describe('The one that was read'),
    header: rowSchema.optional(),
    columns: z.array(z.object({ index: z.number(), heading: z.string(), example: z.string() })),
    chosen: columnsSchema.optional().describe('Missing where each line was read by itself'),
  }),
  freeSeats: z.number().describe('With more students than this, assigning is refused'),
  seatsInUse: z.number().describe('How many of the seats to be given are activated on a device'),
  offlineDevices: z
    .number()
    .optional()
    .describe('How many of those devices were activated offline and keep their places, if any'),
  seatsEnding: z.number().describe('How many of the seats to be given will not be renewed'),
  firstEndsAt: timeSchema.nullable().describe('When the first of those ends'),
  joins: z
    .object({ name: z.string(), seats: z.number(), ...classEndFields })
    .optional()
    .describe('The class of that name, if it has students already'),
});

export const assignmentRequestSchema = z.object({
  product: productFilterSchema,
  students: z
    .array(z.object({ email: emailSchema, name: plainTextSchema.max(200).optional() }))
    .min(1)
    .max(limits.quantity),
  className: classNameSchema.optional(),
  end: askedEndSchema
    .nullable()
    .optional()
    .describe('Refused if the class has students and another end. Left out, they get the class’s'),
  shown: z
    .object({ seatsInUse: z.int().min(0), seatsEnding: z.int().min(0) })
    .optional()
    .describe('From the preview. Refused if either number has grown'),
});

const fingerprint = z
  .string()
  .max(100)
  .optional()
  .describe('From the licence summary. Refused if the holders have changed');

// Strict, so that a request that names two things is refused and never releases more than was meant.
export const releaseRequestSchema = z.union(
  [
    z.strictObject({
      licenceIds: licenceIdsSchema,
      holders: z
        .array(z.string().max(400))
        .max(limits.quantity)
        .optional()
        .describe('The addresses shown, as the API gave them. Refused if another holds a seat'),
    }),
    z.strictObject({ className: classNameSchema.min(1), fingerprint }),
    z.strictObject({ product: productFilterSchema, fingerprint }),
  ],
  'Give one of licenceIds, className and product',
);

export const heldSeatPageSchema = z.object({
  seats: z.array(
    licenceSchema
      .pick({
        id: true,
        key: true,
        product: true,
        title: true,
        status: true,
        download: true,
        hasVersions: true,
        terms: true,
        deviceCount: true,
        useToday: true,
        courseEnd: true,
      })
      .extend({
        assignedBy: z.string(),
        className: z.string().nullable(),
        validUntil: timeSchema.describe(
          'The end of the licence or of the course, whichever is first',
        ),
      }),
  ),
  next: z.string().nullable(),
});
