import path from 'node:path';
import type { Brand } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { checkColours, coloursSchema } from './colours';
import type { OpenFolder } from './open-folder';
import { parseFields, readJson } from './read-json';

const line = z
  .string()
  .trim()
  .regex(/^\P{Cc}*$/u, 'Keep it to one line');

export const nameSchema = line.min(1, 'Give a name').max(60, 'Use at most 60 characters');
export const slugSchema = z
  .string()
  .regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'Use small letters and digits, with hyphens between them')
  .max(40, 'Use at most 40 characters');

const shopSchema = z.strictObject({
  format: z.literal(1).optional(),
  name: nameSchema,
  slug: slugSchema,
  tagline: line.default(''),
  introduction: z.string().default(''),
  logo: line.default('logo'),
  sharePicture: line.optional(),
  colours: coloursSchema.prefault({}),
  company: z
    .strictObject({
      name: line.optional(),
      address: z
        .preprocess(
          (lines) => (typeof lines === 'string' ? lines.split(/\r?\n/) : lines),
          z.array(line),
        )
        .default([]),
      email: line.default(''),
      registration: line.default(''),
      vatNumber: line.default(''),
    })
    .prefault({}),
});

export interface ShopFile {
  brand: Brand;
  company: Required<z.infer<typeof shopSchema>['company']>;
  sharePicture?: string;
}

const logoHeight = 30;
const widestLogo = 160;

/** Reads shop.json. The name comes even from a faulty one, so that the other files get checked. */
export function readBrand(folder: OpenFolder): { name: string; shop?: ShopFile } {
  const file = path.join(folder.dir, 'shop.json');
  const fault = folder.findings.faultsIn(file);
  const written = readJson(file, fault);
  const name = nameSchema.safeParse(written?.name).data ?? 'Shop';
  const fields = written && parseFields(shopSchema, written, name, fault);
  if (!fields) return { name };

  const { slug, tagline, introduction, colours, company } = fields;
  checkColours(colours, fault);
  const picture = folder.pictures.find(fields.logo, (message) => fault('logo', message));
  const width = picture ? Math.round((logoHeight * picture.width) / picture.height) : 0;
  const logo = { url: picture?.url ?? '', width: Math.min(width, widestLogo), height: logoHeight };
  const shared = fields.sharePicture
    ? folder.pictures.find(fields.sharePicture, (message) => fault('sharePicture', message))
    : undefined;
  if (shared?.url.endsWith('.svg')) {
    fault('sharePicture', 'Sites that show a shared link take no SVG. Use a PNG or a JPEG.');
  }
  return {
    name,
    shop: {
      brand: { name, slug, tagline, introduction, logo, colours },
      company: { ...company, name: company.name || name },
      sharePicture: shared?.url,
    },
  };
}
