import { openDatabase, syncCatalogue } from '@aerodeck/api';
import { withCleanUp } from '../lifetime';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { paddleConnection } from '../settings/shop-settings';
import { readCatalogue } from './read-catalogue';

export function sync(options: JsonOption & { dryRun?: boolean }): Promise<void> {
  return withCleanUp(async (defer) => {
    const settings = readSettings(['PADDLE_ENVIRONMENT', 'PADDLE_API_KEY']);
    const catalogue = await readCatalogue(settings);
    const { DATABASE_URL: url, DATA_DIR: dataDir, PADDLE_ENVIRONMENT: stamp } = settings;
    const database = await openDatabase({ url, dataDir, stamp });
    defer(() => database.close());
    const paddle = paddleConnection(settings);
    const report = await syncCatalogue({ database, catalogue, paddle, dryRun: options.dryRun });
    printData(options, report, (data) => JSON.stringify(data, null, 2));
  });
}
