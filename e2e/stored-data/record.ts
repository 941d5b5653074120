// Records what this version stores, for later versions to open. After `npm run build`:
//   node scripts/with-servers.js npx tsx e2e/stored-data/record.ts
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { storeCart } from '../../shared-domain/src/cart/cart-storage';
import { toCartLine } from '../../shared-domain/src/cart/cart-line';
import { createSchool, products } from '../routes/school';
import { root, runCommand } from '../support/command';
import { startShop } from '../support/shop';
import { readAccount } from './read-account';
import { writeSmallBuild } from './small-build';

const { version } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
const folder = path.join(root, 'e2e/stored-data/fixtures', version);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const save = (name: string, data: unknown) =>
  writeFileSync(path.join(folder, name), `${JSON.stringify(data, null, 2)}\n`);

const shop = await startShop();
const { owner, suite } = await createSchool(shop);
const lines = [{ product: products.suite, quantity: 1, addOns: [products.addOn] }];
await shop.refund((await shop.buy(owner.email, lines)).transactionId);
await shop.stop();

const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', `${shop.env.DATABASE_URL}`]);
// Without comments and psql's own commands, any client can run it.
writeFileSync(path.join(folder, 'database.sql'), `${dump}`.replace(/^(--.*|\\\w+ \w+)?\n/gm, ''));
await shop.restart();
save('account.json', { email: owner.email, ...(await readAccount(shop, owner.idToken)) });

async function release(...args: string[]) {
  const env = { ...shop.env, RELEASE_STORE: path.join(folder, 'releases') };
  const { status, stderr } = await runCommand(['release', ...args], env);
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
Object.assign(globalThis, { localStorage: { setItem } });
const extension = 'suite-nc-support-extension-b737-annual';
storeCart(
  [
    ...lines,
    { product: products.trainer, quantity: 12 },
    { product: extension, quantity: 1, secondaryQuantity: 5, licenceIds: [suite.id] },
  ].map(toCartLine),
);
