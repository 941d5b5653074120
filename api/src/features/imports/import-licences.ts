import { setImmediate as nextTurn } from 'node:timers/promises';
import { readEverSold } from '../../domain/catalogue/sold-products';
import { theOperator, type Acting } from '../../domain/history/acting';
import type { Shop } from '../../domain/shop';
import { checkNewLicences } from './check-new-licences';
import { compareWithShop } from './compare-with-shop';
import { planAdoptions } from './plan-adoptions';
import { readLicenceFile, type FileOptions } from './read-licence-file';
import type { LicenceEntry } from './read-licence-row';
import { inBatches, maxNotes, type ImportReport, type OnProgress, type RowNote } from './report';
import { saveImport } from './save-import';

/** Imports all of a file's new licences, or none. It sends no mail. */
export async function importLicences(
  shop: Shop,
  bytes: Buffer,
  { by = theOperator, ...options }: FileOptions & { dryRun: boolean; by?: Acting },
  onProgress: OnProgress,
): Promise<ImportReport> {
  await onProgress({ stage: 'reading', share: 0 });
  const catalogue = await readEverSold(shop.db, shop.catalogue);
  const file = await readLicenceFile(bytes, catalogue, options, onProgress);
  const { entries, errors: unread, errorCount, ...findings } = file;
  const reading = { rows: entries.length + errorCount, ...findings, names: sampleNames(entries) };

  const comparison = await compareWithShop(shop.db, entries, onProgress);
  const { fresh, unlinked, unchanged, kept } = comparison;
  const plan = await planAdoptions(shop, [...fresh, ...unlinked.keys()], onProgress);
  const unfit: RowNote[] = [];
  await inBatches(
    fresh,
    2000,
    () => nextTurn(),
    (batch) => void unfit.push(...checkNewLicences(batch)),
  );
  const errors = [...unread, ...unfit, ...plan.errors].sort((a, b) => a.row - b.row);
  if (errors.length > 0) {
    return {
      outcome: 'refused',
      ...reading,
      added: 0,
      unchanged: 0,
      subscriptionsAdopted: 0,
      kept: [],
      keptCount: 0,
      errors: errors.slice(0, maxNotes),
      errorCount: errors.length + errorCount - unread.length,
    };
  }

  if (!options.dryRun && fresh.length + plan.adoptions.length > 0) {
    await saveImport(shop, comparison, plan.adoptions, by, onProgress);
  }
  return {
    outcome: options.dryRun ? 'dry-run' : 'imported',
    ...reading,
    added: fresh.length,
    unchanged: unchanged + unlinked.size,
    subscriptionsAdopted: plan.adoptions.length,
    kept: kept.slice(0, maxNotes),
    keptCount: kept.length,
    errors,
    errorCount: 0,
  };
}

function sampleNames(entries: LicenceEntry[]): string[] {
  const [accented, plain] = [new Set<string>(), new Set<string>()];
  for (const { holderName, className } of entries) {
    for (const name of [holderName, className]) {
      const names = /[^ -~]/.test(name ?? '') ? accented : plain;
      if (name && names.size < 10) names.add(name.slice(0, 100));
    }
  }
  return [...accented, ...plain].slice(0, 10);
}
