import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sampleBrand } from '@aerodeck/api';
import { listFilesBelow } from '../shop-folder/files';
import { nameSchema, slugSchema } from '../shop-folder/read-brand';
import { toSlug } from '../shop-folder/slug';

export interface NewShop {
  dir: string;
  name: string;
  slug: string;
  files: string[];
}

export function copySample(
  sampleDir: string,
  dir: string,
  wanted: { name: string; slug?: string },
): NewShop {
  const { data: name, error } = nameSchema.safeParse(wanted.name);
  if (error) throw new Error(`--name: ${error.issues[0]?.message}.`);
  const slug = wanted.slug ?? deriveSlug(name);
  const [fault] = slugSchema.safeParse(slug).error?.issues ?? [];
  if (fault) throw new Error(`--slug: ${fault.message}.`);

  const files = listFilesBelow(sampleDir);
  const present = files.filter((file) => existsSync(path.join(dir, file)));
  if (present.length > 0) {
    const more = present.length > 1 ? ` and ${present.length - 1} more of a shop's files` : '';
    throw new Error(`${dir} has ${present[0]}${more}. Nothing was written: choose another folder.`);
  }

  for (const file of files) mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
  for (const file of files) {
    let contents: Buffer | string = readFileSync(path.join(sampleDir, file));
    if (/\.(json|md|svg)$/.test(file)) {
      contents = `${contents}`.replace(new RegExp(sampleBrand.slug, 'gi'), slug);
    }
    if (file === 'shop.json') {
      contents = `${JSON.stringify({ ...JSON.parse(`${contents}`), name }, null, 2)}\n`;
    }
    writeFileSync(path.join(dir, file), contents, { flag: 'wx' });
  }
  return { dir: path.resolve(dir), name, slug, files };
}

function deriveSlug(name: string): string {
  const slug = toSlug(name).slice(0, 40).replace(/-$/, '');
  if (/[a-z]/.test(slug)) return slug;
  throw new Error(`${name} has no Latin letters for the shop's addresses. Add --slug my-brand.`);
}
