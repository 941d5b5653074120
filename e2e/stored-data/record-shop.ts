import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { CommandOptions } from '../support/command';
import { startShop } from '../support/shop';
import { packDataDir } from './archive';
import { dumpDatabase } from './dump-database';
import { fillShop, jo } from './fill-shop';
import { readShop, search } from './read-shop';

/** Fills a shop, and saves what it stores beside what it answers. */
export async function recordShop(
  folder: string,
  engine: 'embedded' | 'postgresql',
  options: CommandOptions,
) {
  const shop = await startShop(engine === 'embedded' ? { DATABASE_URL: '' } : {}, options);
  const known = await fillShop(shop);
  const read = async () => ({
    answers: await readShop(shop, known),
    josSearches: [await search(shop, jo.ascii), await search(shop, jo.unicode)],
  });

  // Webhooks and mail that are still on their way would change the answers after the recording.
  let recorded;
  await expect(async () => {
    recorded = await read();
    await sleep(5000);
    expect(await read()).toEqual(recorded);
  }).toPass({ timeout: 120_000 });
  await shop.stop();

  mkdirSync(folder, { recursive: true });
  const recording = { recordedAt: new Date(), known, ...recorded };
  writeFileSync(path.join(folder, 'recording.json'), `${JSON.stringify(recording, null, 2)}\n`);
  packDataDir(shop.dataDir, path.join(folder, 'data-dir.tar.br'));
  if (engine === 'postgresql') {
    writeFileSync(path.join(folder, 'database.sql'), dumpDatabase(shop.env.DATABASE_URL));
  }
  await shop.close();
}
