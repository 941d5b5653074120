import path from 'node:path';
import { findFaults } from '@aerodeck/api';
import type { Catalogue, Shopfront } from '@aerodeck/shared-domain';
import { format1Schema, format2Schema, type CatalogueFile } from './catalogue-schemas';
import { checkCatalogue, checkRanges } from './check-catalogue';
import type { Report } from './findings';
import { completeFormat1, type Lender } from './format-1';
import type { OpenFolder } from './open-folder';
import { nameField, parseFields, readJson } from './read-json';

/** What is on sale, and what the pages say of it. */
export interface Goods extends Pick<Shopfront, 'aircraft' | 'platforms' | 'ranges' | 'pictures'> {
  file: string;
  format: 1 | 2;
  catalogue: Catalogue;
}

export function readGoods(folder: OpenFolder, brand: string, chosen?: string): Goods | undefined {
  const { findings } = folder;
  const file = chosen ?? path.join(folder.dir, 'catalogue.json');
  const [fault, warn] = [findings.faultsIn(file), findings.warningsIn(file)];
  const written = readJson(file, fault);
  if (!written) return undefined;

  if (written.format === 2 || 'ranges' in written) {
    const whole = parseFields(format2Schema, written, brand, fault);
    if (!whole) return undefined;
    checkRanges(whole, fault, warn);
    return gather(whole, 2, fault);
  }
  const released = parseFields(format1Schema, written, brand, fault);
  const completed = released && completeFormat1(released, folder, brand, file);
  // A file that started the released shop must start this one, so the newer checks only warn.
  return completed && gather(completed.whole, 1, warn, completed.lender);

  function gather(whole: CatalogueFile, format: 1 | 2, report: Report, lender?: Lender): Goods {
    const { currency, discounts, products, aircraft, platforms } = whole;
    const catalogue: Catalogue = { format: 1, currency, discounts, products };
    for (const message of findFaults(catalogue)) fault('', `${message}.`);
    checkCatalogue(whole, report, warn);
    const ranges = rangesOnSale(whole);
    const pictures = findPictures({ ...whole, ranges }, folder, report, lender);
    return { file, format, catalogue, aircraft, platforms, ranges, pictures };
  }
}

function rangesOnSale({ ranges, products }: CatalogueFile): Shopfront['ranges'] {
  const suites = products.filter(({ kind }) => kind === 'suite');
  const onSale: Shopfront['ranges'] = {};
  if (ranges.suite && suites.length > 0) {
    const { defaultAircraft, ...rest } = ranges.suite;
    const hasSuite = suites.some(({ aircraft }) => aircraft === defaultAircraft);
    onSale.suite = hasSuite ? ranges.suite : rest;
  }
  if (ranges.trainer && products.some(({ kind }) => kind === 'trainer')) {
    onSale.trainer = ranges.trainer;
  }
  return onSale;
}

function findPictures(
  file: CatalogueFile,
  { pictures }: OpenFolder,
  report: Report,
  lender?: Lender,
): Shopfront['pictures'] {
  const urls = new Map<string, string | undefined>();
  file.products.forEach((product, index) => {
    const field = nameField(file, ['products', index, 'image']);
    const own = pictures.find(product.image, (message) => report(field, message));
    urls.set(product.image, (own ?? lender?.pictureFor(product))?.url);
  });

  const listings = (['suite', 'trainer'] as const).flatMap((kind) => [
    { field: `ranges.${kind}`, listing: file.ranges[kind] },
    ...file.aircraft.map((one, at) => ({ field: `aircraft[${at}].${kind}`, listing: one[kind] })),
  ]);
  for (const { field, listing } of listings) {
    if (!listing?.gallery) continue;
    listing.gallery = listing.gallery.filter(({ picture }, index) => {
      // A file in format 1 has no gallery, so it is not blamed for one.
      const found = lender
        ? lender.galleryPicture(picture)
        : pictures.find(picture, (text) => report(`${field}.gallery[${index}].picture`, text));
      if (found) urls.set(picture, found.url);
      return found;
    });
  }
  return Object.fromEntries([...urls].filter((entry): entry is [string, string] => !!entry[1]));
}
