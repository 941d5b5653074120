import { openDatabase, syncCatalogue, type SyncReport } from '@aerodeck/api';
import { withCleanUp } from '../lifetime';
import { formatTable, printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { paddleConnection } from '../settings/shop-settings';
import { readCatalogue } from './read-catalogue';

export function sync(options: JsonOption & { dryRun?: boolean }): Promise<void> {
  return withCleanUp(async (defer) => {
    const settings = readSettings(['PADDLE_ENVIRONMENT', 'PADDLE_API_KEY']);
    const catalogue = await readCatalogue(settings);
    const { DATABASE_URL: url, DATA_DIR: dataDir, PADDLE_ENVIRONMENT: stamp } = settings;
    const database = await openDatabase({ url, dataDir, stamp, migrate: !options.dryRun });
    defer(() => database.close());
    const paddle = paddleConnection(settings);
    const report = await syncCatalogue({ database, catalogue, paddle, dryRun: options.dryRun });
    printData(options, report, describe);
  });
}

function describe({ dryRun, changes, unchanged }: SyncReport): string {
  if (changes.length === 0) return `Paddle has all ${unchanged} prices and discounts already.`;
  const rows = changes.map(({ action, kind, name, amount, paddleId }) => [
    action,
    kind,
    name,
    amount === undefined ? '' : `€${(amount / 100).toFixed(2)}`,
    paddleId ?? '',
  ]);
  const summary = dryRun ? 'would be made. This was a dry run' : 'made';
  return `${formatTable(rows)}\nChanges: ${changes.length} ${summary}.`;
}
