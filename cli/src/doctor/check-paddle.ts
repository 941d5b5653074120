import { checkPrices, openDatabase, type Database } from '@aerodeck/api';
import { readShopFolder } from '../shop-folder/shop-folder';
import { describeError } from '../output';
import type { SettingsWith } from '../settings/schema';
import { paddleConnection } from '../settings/shop-settings';
import { defineCheck, Fault } from './check';

/** Opens the database, and neither migrates nor stamps it. */
export function lookAtDatabase(
  settings: SettingsWith<'DATABASE_URL' | 'PADDLE_ENVIRONMENT'>,
): Promise<Database> {
  const { DATABASE_URL: url, DATA_DIR: dataDir, PADDLE_ENVIRONMENT: stamp } = settings;
  return openDatabase({ url, dataDir, stamp, migrate: false });
}

const remedies = {
  'not-synced': ['Not at Paddle yet', 'Run `aerodeck catalogue sync`.'],
  archived: [
    'Archived at Paddle, or of another account',
    "Check that PADDLE_API_KEY is of this shop's account, and restore them in Paddle's dashboard.",
  ],
  changed: [
    'Changed at Paddle',
    "Undo the change in Paddle's dashboard. To charge another amount, change the catalogue file and sync it.",
  ],
} as const;

export const paddleCheck = defineCheck({
  name: 'paddle',
  needs: ['PADDLE_ENVIRONMENT', 'PADDLE_API_KEY', 'DATABASE_URL'],
  reads: /^PADDLE_API_/,
  fix: 'Check that PADDLE_API_KEY is of PADDLE_ENVIRONMENT and may read prices and discounts.',
  async run(settings) {
    const earlier = (check: string) => (error: unknown) => {
      throw new Fault(describeError(error), `Mend the ${check} first.`);
    };
    const { catalogue } = await readShopFolder(settings).catch(earlier('catalogue'));
    const database = await lookAtDatabase(settings).catch(earlier('database'));
    const paddle = paddleConnection(settings);
    const prices = await checkPrices({ database, catalogue, paddle }).finally(database.close);

    const found = Object.entries(remedies).flatMap(([state, [heading, fix]]) => {
      const names = prices
        .filter((price) => price.state === state)
        .map(({ name, paddleId }) => (paddleId ? `${name} (${paddleId})` : name));
      const more = names.length > 5 ? ` and ${names.length - 5} more` : '';
      return names.length > 0
        ? { text: `${heading}: ${names.slice(0, 5).join(', ')}${more}.`, fix }
        : [];
    });
    if (found.length === 0) return `All ${prices.length} prices and discounts match the catalogue.`;
    throw new Fault(
      found.map(({ text }) => text).join('\n'),
      found.map(({ fix }) => fix).join(' '),
    );
  },
});
