import { z } from 'zod';
import { classNameSchema, courseEndSchema } from '../../domain/licences/schemas';
import { timeSchema } from '../../platform/http/schemas';
import { isTimeZone } from '../../platform/time';

export const askedEndSchema = z.object({
  lastDay: z.iso.date('Give a day such as 2027-06-30'),
  timeZone: z.string().max(100).refine(isTimeZone, 'Give a time zone such as Europe/Berlin'),
});

export const courseEndRequestSchema = z.object({
  className: classNameSchema.min(1),
  end: askedEndSchema.nullable().describe('Null removes it'),
  shown: z
    .object({ fingerprint: z.string().max(100), endsAt: timeSchema.max(100).nullable() })
    .optional()
    .describe('From the licence summary. Refused if the holders or the end have changed'),
});

const ofProduct = z.object({ product: z.string(), title: z.string(), seats: z.number() });

export const overviewSchema = z.object({
  groups: z
    .array(
      ofProduct.extend({
        className: z.string().nullable(),
        assigned: z.boolean(),
        neverActivated: z.number().describe('By their present holders'),
      }),
    )
    .describe('For each product: its classes, its holders without a class, and its free seats'),
  courses: z
    .array(z.object({ className: z.string(), seats: z.number(), end: courseEndSchema }))
    .describe('Soonest first'),
  terms: z
    .array(ofProduct.extend({ next: z.enum(['renewal', 'overdue', 'end']), at: timeSchema }))
    .describe('When seats renew or run out: the first 50 dates'),
});
