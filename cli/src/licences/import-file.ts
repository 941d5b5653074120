import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ReadableStream } from 'node:stream/web';
import { importLimits, type ImportMessage, type ImportReport } from '@aerodeck/api';
import { fetchAdminApi } from '../admin-api';
import { describeError, printData, type JsonOption } from '../output';
import { createProgressBar } from '../progress-bar';
import { readSettings } from '../settings/read-settings';
import { describeReport } from './describe-report';

interface ImportOptions extends JsonOption {
  dryRun?: boolean;
  map?: string[];
  dateOrder?: string;
  sheet?: string;
  encoding?: string;
}

const hourMs = 3_600_000;

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  const query = new URLSearchParams({ progress: 'true' });
  for (const name of ['dryRun', 'map', 'dateOrder', 'sheet', 'encoding'] as const) {
    for (const value of [options[name] ?? []].flat()) query.append(name, String(value));
  }
  const response = await fetchAdminApi(readSettings(), `/api/admin/licences/import?${query}`, {
    body: await readWithinLimit(file),
    timeoutMs: hourMs,
  });
  const report = await followImport(response);
  printData(options, report, describeReport);
  if (report.outcome === 'refused') process.exitCode = 1;
}

async function readWithinLimit(file: string): Promise<Buffer> {
  const bytes = await buffer(createReadStream(file, { end: importLimits.bytes })).catch(
    (error: unknown) => {
      throw new Error(`${file} cannot be read (${describeError(error)}).`);
    },
  );
  if (bytes.length <= importLimits.bytes) return bytes;
  const megabytes = importLimits.bytes / 2 ** 20;
  throw new Error(`The file is larger than ${megabytes} MB. Split it into smaller files.`);
}

async function followImport(response: Response): Promise<ImportReport> {
  const bar = createProgressBar(process.stderr);
  let last: ImportMessage | undefined;
  let cause: unknown;
  try {
    const input = Readable.fromWeb(response.body as ReadableStream);
    for await (const line of createInterface({ input })) {
      last = JSON.parse(line) as ImportMessage;
      if ('progress' in last) bar.show(last.progress);
    }
  } catch (error) {
    cause = error;
  }
  bar.clear();
  if (last && 'report' in last) return last.report;
  if (last && 'failure' in last) throw new Error(last.failure);
  const advice = 'It saved either all or nothing, and it is safe to run again.';
  throw new Error(`The shop stopped answering during the import. ${advice}`, { cause });
}
