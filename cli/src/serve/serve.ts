import { openDatabase } from '@aerodeck/api';
import { runUntilStopped } from '../lifetime';
import { openStore } from '../open-store';
import { checkPort } from '../ports';
import { requireFitBuilds } from '../release/require-fit-builds';
import { readEnvironment, readSettings, settingsError } from '../settings/read-settings';
import { shopSettingNames } from '../settings/shop-settings';
import { printWarnings, readShopFolder } from '../shop-folder/shop-folder';
import { runShop } from '../shop/run-shop';
import { checkProductionSettings } from './production-settings';

export function serve(): Promise<never> {
  return runUntilStopped(async (defer) => {
    const { faults } = checkProductionSettings(readEnvironment());
    if (faults.length > 0) throw settingsError(faults);
    const settings = readSettings(shopSettingNames);
    const folder = await readShopFolder(settings);
    printWarnings(folder.warnings);
    await checkPort(settings.PORT, settings.HOST);
    if (settings.METRICS_PORT) {
      await checkPort(settings.METRICS_PORT, settings.METRICS_HOST, 'METRICS_PORT');
    }

    const store = await openStore(settings, { readOnly: true });
    printWarnings(await requireFitBuilds(store, folder));
    const { DATABASE_URL: url, DATA_DIR: dataDir, PADDLE_ENVIRONMENT: stamp } = settings;
    const database = await openDatabase({ url, dataDir, stamp });
    defer(() => database.close());

    await runShop({ settings, folder, database, store }, defer);
  });
}
