import { resolve } from 'node:path';
import { openDatabase, syncCatalogue, type SyncReport } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { withCleanUp } from '../lifetime';
import { formatTable, printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { paddleConnection } from '../settings/shop-settings';
import { readShopFolder } from '../shop-folder/shop-folder';
import { syncPath } from './sync-route';

export async function sync(options: JsonOption & { dryRun?: boolean }): Promise<void> {
  const settings = readSettings();
  const { dryRun } = options;
  const { SHOP_DIR: dir, CATALOGUE_FILE: file } = settings;
  const isOnSandbox = !settings.PADDLE_ENVIRONMENT && !settings.PADDLE_API_KEY;
  const report = isOnSandbox
    ? await callAdminApi<SyncReport>(settings, syncPath, {
        body: { dir: dir && resolve(dir), file: file && resolve(file), dryRun },
      })
    : await syncWithPaddle(dryRun);
  printData(options, report, describe);
}

function syncWithPaddle(dryRun = false): Promise<SyncReport> {
  return withCleanUp(async (defer) => {
    const settings = readSettings(['PADDLE_ENVIRONMENT', 'PADDLE_API_KEY']);
    const {
      catalogue,
      shopfront: { brand },
    } = await readShopFolder(settings);
    const { DATABASE_URL: url, DATA_DIR: dataDir, PADDLE_ENVIRONMENT: stamp } = settings;
    const database = await openDatabase({ url, dataDir, stamp, migrate: !dryRun });
    defer(() => database.close());
    return syncCatalogue({
      database,
      catalogue,
      brand,
      paddle: paddleConnection(settings),
      dryRun,
    });
  });
}

function describe({ dryRun, changes, unchanged, renames = [] }: SyncReport): string {
  const count = changes.length + renames.length;
  if (count === 0) return `Paddle has all ${unchanged} prices and discounts already.`;
  const rows = changes.map(({ action, kind, name, amount, paddleId }) => [
    action,
    kind,
    name,
    amount === undefined ? '' : `€${(amount / 100).toFixed(2)}`,
    paddleId ?? '',
  ]);
  const summary = dryRun ? 'would be made. This was a dry run' : 'made';
  const renamed = renames.map(({ kind, from, to }) => `rename  ${kind}  "${from}" to "${to}"`);
  return [formatTable(rows), ...renamed, `Changes: ${count} ${summary}.`]
    .filter(Boolean)
    .join('\n');
}
