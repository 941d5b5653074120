// Records what this version stores, for later versions to open. After `npm run build`:
//   node scripts/with-servers.js npx tsx e2e/stored-data/record.ts [checkout]
// Given another built checkout, it records that one's command. The cart is always this one's.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { toCartLine } from '../../shared-domain/src/cart/cart-line';
import { changeCart } from '../../shared-domain/src/cart/cart-store';
import { createSchool, products } from '../routes/school';
import { root, runCommand } from '../support/command';
import { startShop } from '../support/shop';
import { dumpDatabase } from './dump-database';
import { readAccount } from './read-account';
import { recordShop } from './record-shop';
import { writeSmallBuild } from './small-build';

const checkout = path.resolve(process.argv[2] ?? root);
const command = { bin: path.join(checkout, 'bin/aerodeck.js') };
const { version } = JSON.parse(readFileSync(path.join(checkout, 'package.json'), 'utf8'));
const folder = path.join(root, 'e2e/stored-data/fixtures', version);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const save = (name: string, data: unknown) =>
  writeFileSync(path.join(folder, name), `${JSON.stringify(data, null, 2)}\n`);

for (const engine of ['postgresql', 'embedded'] as const) {
  await recordShop(path.join(folder, engine), engine, command);
}

const shop = await startShop({}, command);
const { owner, suite } = await createSchool(shop);
const lines = [{ product: products.suite, quantity: 1, addOns: [products.addOn] }];
await shop.refund((await shop.buy(owner.email, lines)).transactionId);
await shop.stop();

writeFileSync(path.join(folder, 'database.sql'), dumpDatabase(shop.env.DATABASE_URL));
await shop.restart();
save('account.json', { email: owner.email, ...(await readAccount(shop, owner.idToken)) });

async function release(...args: string[]) {
  const env = { ...shop.env, RELEASE_STORE: path.join(folder, 'releases') };
  const { status, stderr } = await runCommand(['release', ...args], env, command);
  if (status !== 0) throw new Error(stderr);
}
await release('publish', writeSmallBuild('shell', '1.0.0'));
for (const number of ['1.0.0', '1.1.0', '1.2.0']) {
  await release('publish', writeSmallBuild('catalogue', number));
}
for (const change of [
  'shell 1.0.0 catalogue 1.0.0',
  'catalogue 1.1.0',
  'catalogue 1.2.0 --percent 10',
]) {
  await release('promote', ...change.split(' '), '--who', 'ci', '--why', 'A fixture');
}
await shop.close();
rmSync(path.join(folder, 'releases/drafts'), { recursive: true, force: true });

const setItem = (_key: string, text: string) => save('cart.json', JSON.parse(text));
Object.assign(globalThis, { window: { localStorage: { setItem } } });
const extension = 'suite-nc-support-extension-b737-annual';
changeCart(() =>
  [
    ...lines,
    { product: products.trainer, quantity: 12 },
    { product: extension, quantity: 1, secondaryQuantity: 5, licenceIds: [suite.id] },
  ].map(toCartLine),
);
