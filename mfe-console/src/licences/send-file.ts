import type { SignedRequest } from '@aerodeck/module-kit/data';
import { ApiError } from '@aerodeck/module-kit/request';
import type { Encoding } from '@aerodeck/module-kit/ui';

export interface Reading {
  encoding?: Encoding;
  dateOrder?: 'dmy' | 'mdy' | 'ymd';
  sheet?: string;
  /** The heading of each column that goes by an unusual one. */
  headings: Record<string, string>;
}

export interface RowNote {
  row: number;
  message: string;
}

/** The import streams its answer, so the API's document does not describe it. */
export interface Report {
  outcome: 'imported' | 'dry-run' | 'refused';
  rows: number;
  added: number;
  unchanged: number;
  subscriptionsAdopted: number;
  kept: RowNote[];
  keptCount: number;
  errors: RowNote[];
  errorCount: number;
  ignoredColumns: string[];
  ignoredRows: number[];
  ignoredSheets: string[];
  encoding?: string;
  names: string[];
}

const mostMegabytes = 50;

/** A copy, so that what is imported is what was checked. */
export async function readFile(file: File): Promise<Blob> {
  if (file.size > mostMegabytes * 2 ** 20) {
    throw new ApiError(413, `The file is larger than ${mostMegabytes} MB. Split it.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ApiError(0, 'The file has changed or moved. Choose it again.');
  });
  return new Blob([bytes]);
}

/** The shop's advice names the command's options. This names the page's fields. */
export function withoutOptions(advice: string): string {
  return advice
    .replace(/(a)dd --date-order dmy or --date-order mdy/i, (_, first) =>
      first === 'A' ? 'Choose the order of dates' : 'choose the order of dates',
    )
    .replace(/with --map "[^"]*"/, 'under “How to read the file”')
    .replace('with --sheet', 'under “How to read the file”');
}

export async function sendFile(
  request: SignedRequest,
  bytes: Blob,
  { headings, ...reading }: Reading,
  mode: 'dry-run' | 'import',
): Promise<Report> {
  const map = Object.entries(headings)
    .filter(([, heading]) => heading.trim() !== '')
    .map(([column, heading]) => `${column}=${heading}`);
  const lines = (await request('POST /api/admin/licences/import', {
    // Progress keeps a proxy from giving up on a long import, and a refusal comes with its rows.
    query: { ...reading, map, dryRun: String(mode === 'dry-run'), progress: 'true' },
    body: bytes,
    as: 'blob',
    timeoutMs: 3_600_000,
  })) as Blob;
  const last = (await lines.text()).trimEnd().split('\n').at(-1) || '{}';
  const { report, failure } = JSON.parse(last) as { report?: Report; failure?: string };
  if (report) return report;
  const unknown = 'The shop stopped answering. It saved all or nothing, so try again.';
  throw new ApiError(400, withoutOptions(failure ?? unknown));
}
