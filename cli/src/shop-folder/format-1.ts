import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Catalogue, Product } from '@aerodeck/shared-domain';
import { format2Schema, type CatalogueFile } from './catalogue-schemas';
import type { OpenFolder } from './open-folder';
import { Pictures, type Picture } from './pictures';
import { parseFields, readJson } from './read-json';

/** Stands in for the pictures that the folder lacks. */
export interface Lender {
  pictureFor(product: Product): Picture | undefined;
  galleryPicture(name: string): Picture | undefined;
}

/** Format 1 lists only products. The rest comes from the folder's catalogue, or the sample's. */
export function completeFormat1(
  catalogue: Catalogue,
  folder: OpenFolder,
  brand: string,
  file: string,
): { whole: CatalogueFile; lender: Lender } | undefined {
  function readFormat2(dir: string): CatalogueFile | undefined {
    const other = path.join(dir, 'catalogue.json');
    const fault = folder.findings.faultsIn(other);
    const written = readJson(other, fault);
    return written?.format === 2 ? parseFields(format2Schema, written, brand, fault) : undefined;
  }
  const sample = readFormat2(folder.sampleDir);
  if (!sample) return undefined;
  const ownFile = path.join(folder.dir, 'catalogue.json');
  const own = (ownFile !== file && existsSync(ownFile) && readFormat2(folder.dir)) || sample;

  const { products } = catalogue;
  const aircraft = sample.aircraft.filter(
    ({ code }) =>
      products.some((product) => product.aircraft === code) &&
      !own.aircraft.some((listed) => listed.code === code),
  );
  const platforms = sample.platforms.filter(
    ({ name }) =>
      products.some((product) => platformOf(product) === name) &&
      !own.platforms.some((listed) => listed.name === name),
  );
  const whole: CatalogueFile = {
    ...catalogue,
    format: 2,
    aircraft: [...own.aircraft, ...aircraft],
    platforms: [...own.platforms, ...platforms],
    ranges: { ...sample.ranges, ...own.ranges },
  };
  return { whole, lender: lendPictures(sample, folder) };
}

function lendPictures(sample: CatalogueFile, { sampleDir, pictures }: OpenFolder): Lender {
  const samples = new Pictures(sampleDir, pictures.served);
  const quietly = (): void => undefined;
  return {
    galleryPicture: (name) => pictures.find(name, quietly) ?? samples.find(name, quietly),
    pictureFor(product) {
      const related = sample.products.filter(({ aircraft }) => aircraft === product.aircraft);
      const alike = related.find(
        (one) => one.kind === product.kind && platformOf(one) === platformOf(product),
      );
      return samples.find((alike ?? related[0])?.image ?? '', quietly);
    },
  };
}

function platformOf(product: Product): string | undefined {
  return product.kind === 'trainer' ? product.platform : undefined;
}
