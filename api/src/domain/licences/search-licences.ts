import { findProduct } from '@aerodeck/shared-domain';
import { displayAddress, readSearch } from '@aerodeck/shared-domain/readers';
import { emailOf } from '../customers/customers';
import type { Shop } from '../shop';
import type { selectLicences } from './licence-state';

const batchSize = 2000;

/**
 * The ids of the first licences that a search finds, at least `wanted` if there are so many. The
 * comparing is done here, because what SQL makes of case and accents depends on the locale.
 */
export async function searchLicences(
  { catalogue }: Shop,
  newestFirst: ReturnType<typeof selectLicences>,
  search: string,
  wanted: number,
): Promise<string[]> {
  const matches = readSearch(search);
  const batch = newestFirst
    .clearSelect()
    .select(['licences.id', 'licences.seq', 'licences.lookupKey', 'licences.title'])
    .select([
      'addOns',
      emailOf<string | null>('holderId').as('holderEmail'),
      'holderName',
      'className',
    ])
    .limit(batchSize);
  const found: string[] = [];
  let rows = await batch.execute();
  for (;;) {
    for (const { id, lookupKey, title, addOns, holderEmail, holderName, className } of rows) {
      const texts = [
        title,
        ...addOns.flatMap((key) => [key, findProduct(catalogue, key)?.title]),
        ...new Set([holderEmail, holderEmail && displayAddress(holderEmail)]),
        holderName,
        className,
      ];
      if (matches({ lookupKey, texts })) found.push(id);
    }
    const last = rows[batchSize - 1];
    if (!last || found.length >= wanted) return found;
    rows = await batch.where('licences.seq', '<', last.seq).execute();
  }
}
