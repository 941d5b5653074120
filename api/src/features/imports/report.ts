import type { FileLimits } from '../../platform/spreadsheets/sheet';

export const importLimits: FileLimits = {
  bytes: 50 * 2 ** 20,
  unzippedBytes: 50 * 2 ** 20,
  rows: 500_000,
  cells: 10_000_000,
};

/** How many bad rows, and how many that differ from the shop, a report lists. */
export const maxNotes = 1000;

export interface RowNote {
  /** As a spreadsheet numbers it. */
  row: number;
  message: string;
}

export interface ImportReport {
  /** `refused`: some rows are bad, so nothing was imported and the counts are zero. */
  outcome: 'imported' | 'dry-run' | 'refused';
  rows: number;
  added: number;
  /** Rows whose licence is in the shop already, just as they describe it. */
  unchanged: number;
  subscriptionsAdopted: number;
  /** The first rows whose licence is different in the shop. The shop's version stays. */
  kept: RowNote[];
  keptCount: number;
  /** The first of the bad rows. */
  errors: RowNote[];
  errorCount: number;
  /** The headings of the columns that were not read. */
  ignoredColumns: string[];
  /** The rows above the header that hold something. */
  ignoredRows: number[];
  /** The sheets of a workbook that hold something and were not read. */
  ignoredSheets: string[];
  /** How the bytes of a text file were read. */
  encoding?: string;
  /** Some of the names of holders and classes, first those that a wrong encoding would garble. */
  names: string[];
}

export interface ImportProgress {
  stage: 'reading' | 'checking' | 'subscriptions' | 'saving';
  /** From 0 to 1. */
  share: number;
}

/** One line of the answer to an import that asks for its progress. */
export type ImportMessage =
  { progress: ImportProgress } | { report: ImportReport } | { failure: string };

/** Reports progress, and rejects when the import is to stop. */
export type OnProgress = (progress: ImportProgress) => Promise<void>;

/** Works through a long list in batches, and reports before each. */
export async function inBatches<Item>(
  items: readonly Item[],
  size: number,
  report: (share: number) => Promise<void>,
  work: (batch: Item[]) => Promise<void> | void,
): Promise<void> {
  for (let start = 0; start < items.length; start += size) {
    await report(start / items.length);
    await work(items.slice(start, start + size));
  }
}
