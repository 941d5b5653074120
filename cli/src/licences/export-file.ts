import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { fetchAdminApi } from '../admin-api';
import { describeError, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';

export async function exportFile({ json }: JsonOption): Promise<void> {
  const path = `/api/admin/licences/export?format=${json ? 'json' : 'csv'}`;
  const response = await fetchAdminApi(readSettings(), path, { timeoutMs: 3_600_000 });
  try {
    await pipeline(Readable.fromWeb(response.body as ReadableStream), process.stdout);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new Error(`The export is incomplete (${describeError(error)}).`, { cause: error });
  }
}
