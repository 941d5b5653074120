import { readWithdrawn } from '../../domain/catalogue/sold-products';
import type { Shop } from '../../domain/shop';
import { compareWithShop } from './compare-with-shop';
import { planAdoptions } from './plan-adoptions';
import { readLicenceFile, type FileOptions } from './read-licence-file';
import { refuseNewAddresses } from './refuse-new-addresses';
import type { ImportReport, OnProgress } from './report';
import { saveImport } from './save-import';

/** Imports all of a file's new licences, or none. It sends no mail. */
export async function importLicences(
  shop: Shop,
  bytes: Buffer,
  options: FileOptions & { dryRun: boolean },
  onProgress: OnProgress,
): Promise<ImportReport> {
  await onProgress({ stage: 'reading', share: 0 });
  const withdrawn = await readWithdrawn(shop.db, shop.catalogue);
  const catalogue = { ...shop.catalogue, products: [...shop.catalogue.products, ...withdrawn] };
  const file = await readLicenceFile(bytes, catalogue, options, onProgress);
  const rows = file.entries.length + file.errors.length;

  const comparison = await compareWithShop(shop.db, file.entries, onProgress);
  const { fresh, unlinked, unchanged, kept } = comparison;
  const plan = await planAdoptions(shop, [...fresh, ...unlinked.keys()], onProgress);
  const errors = [...file.errors, ...refuseNewAddresses(fresh), ...plan.errors].sort(
    (a, b) => a.row - b.row,
  );
  if (errors.length > 0) {
    return {
      outcome: 'refused',
      rows,
      added: 0,
      unchanged: 0,
      subscriptionsAdopted: 0,
      kept: [],
      errors,
      ignoredColumns: file.ignoredColumns,
    };
  }

  if (!options.dryRun && fresh.length + plan.adoptions.length > 0) {
    await saveImport(shop, comparison, plan.adoptions, onProgress);
  }
  return {
    outcome: options.dryRun ? 'dry-run' : 'imported',
    rows,
    added: fresh.length,
    unchanged: unchanged + unlinked.size,
    subscriptionsAdopted: plan.adoptions.length,
    kept,
    errors,
    ignoredColumns: file.ignoredColumns,
  };
}
