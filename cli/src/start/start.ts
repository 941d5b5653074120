import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { openDatabase, syncCatalogue } from '@aerodeck/api';
import type { Sandbox } from '@aerodeck/sandbox';
import type { Brand } from '@aerodeck/shared-domain';
import { syncRoute } from '../catalogue/sync-route';
import { runUntilStopped } from '../lifetime';
import { lockDataDir } from '../lock-data-dir';
import { openStore } from '../open-store';
import { checkPort } from '../ports';
import { installBundled } from '../release/install-bundled';
import { ownApi } from '../release/own-api';
import { requireFitBuilds } from '../release/require-fit-builds';
import { openSandbox, sandboxEnvironment } from '../sandbox/open-sandbox';
import { generateSecrets, readGeneratedSecrets } from '../settings/generated-secrets';
import { readEnvironment, readSettings } from '../settings/read-settings';
import { sandboxMailFrom, sandboxSupportUrl } from '../settings/sandbox-defaults';
import type { Settings } from '../settings/schema';
import {
  paddleConnection,
  shopSettingNames,
  shopUrl,
  type ShopSettings,
} from '../settings/shop-settings';
import { printWarnings, readShopFolder } from '../shop-folder/shop-folder';
import { runShop } from '../shop/run-shop';

const loopback = '127.0.0.1';

export function start(): Promise<never> {
  return runUntilStopped(async (defer) => {
    const given = readSettings();
    if (given.PADDLE_ENVIRONMENT) {
      throw new Error(
        'PADDLE_ENVIRONMENT is set. Use `aerodeck serve`, or unset it for the sandbox.',
      );
    }
    const folder = await readShopFolder(given);
    printWarnings(folder.warnings);
    const { catalogue } = folder;
    const { brand } = folder.shopfront;
    defer(await lockDataDir(given.DATA_DIR));
    await checkPort(given.PORT, loopback);
    generateSecrets(given.DATA_DIR);

    const sandbox = await openSandbox(given);
    defer(() => sandbox.close());
    const settings = settingsOnSandbox(given, sandbox, brand);

    console.log('Opening the database…');
    const { DATABASE_URL: url, DATA_DIR: dataDir } = settings;
    const database = await openDatabase({ url, dataDir, stamp: 'sandbox' });
    defer(() => database.close());
    await syncCatalogue({ database, catalogue, brand, paddle: paddleConnection(settings) });

    const store = await openStore(settings, { stamp: 'sandbox' });
    await installBundled(store, () => ownApi(folder));
    printWarnings(await requireFitBuilds(store, folder));

    const local = {
      now: () => sandbox.now(),
      callsPerMinute: sandbox.callsPerMinute,
      devDir: path.join(dataDir, 'dev'),
      routes: syncRoute(settings, database),
    };
    await runShop({ settings, folder, database, store, local }, defer);

    console.log(`
${brand.name} is running. Press Ctrl+C to stop.

  Shop     ${settings.SHOP_URL}
  Sandbox  ${sandbox.url}  (inbox, payments, clock)
`);
    // `npm run dev` finds the shop by this.
    const note = path.join(dataDir, 'running.json');
    await writeFile(note, JSON.stringify({ pid: process.pid, url: settings.SHOP_URL }));
    defer(() => rm(note, { force: true }));
  });
}

function settingsOnSandbox(given: Settings, sandbox: Sandbox, brand: Brand): ShopSettings {
  const defaults = {
    ...readGeneratedSecrets(given.DATA_DIR),
    SHOP_URL: shopUrl(given),
    SUPPORT_URL: sandboxSupportUrl(brand),
    MAIL_FROM: sandboxMailFrom(brand),
    COGNITO_PROVIDERS: 'amazon,apple,facebook,google',
    LOG_LEVEL: 'warn',
    TEAM_RELEASES: 'on',
  };
  return readSettings(shopSettingNames, {
    ...defaults,
    ...readEnvironment(),
    ...sandboxEnvironment(sandbox),
    HOST: loopback,
  });
}
