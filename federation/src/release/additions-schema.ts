import { z } from 'zod';
import { linkPlaces, type Additions } from '../format/additions';

// Browsers read `//host` and `/\host` as other sites, and drop tabs and line breaks first.
export const shopPath = z
  .string()
  .regex(/^\/(?![/\\])[!-~]*$/, 'must be a path of the shop, such as /my');

const text = (most: number): z.ZodString => z.string().trim().min(1).max(most);
const order = z.number().optional();

/** Every page of the shop carries these, so they are kept short. */
export const additionsSchema: z.ZodType<Additions> = z.object({
  pages: z
    .array(
      z.object({
        pattern: z
          .string()
          .max(100)
          .regex(/^(\/([\w-]+|:\w+\??))+(\/\*)?$/, 'must be like /name, /name/:id or /name/*'),
        page: z.string(),
        title: text(80),
        description: text(200).optional(),
        noindex: z.boolean().optional(),
      }),
    )
    .max(20),
  links: z
    .array(z.object({ place: z.enum(linkPlaces), label: text(30), to: shopPath.max(100), order }))
    .max(10),
  extensions: z.array(z.object({ point: text(40), expose: z.string(), order })).max(10),
});
