import { readFileSync } from 'node:fs';
import { openDatabase } from '@aerodeck/api';
import { createDatabase, query } from '../e2e/support/database';
import { startShop, type Shop } from '../e2e/support/shop';
import { median } from './median';

const sizes = { small: 20_000, large: 200_000 };
const customer = { email: 'measured@example.com', password: 'A-long-password-1', licences: 100 };
const imports = 3;
const listRequests = 200;

/** The measured customer's licences are spread through the file, among those of many others. */
function licenceFile(rows: number): string {
  const lines = ['key,email,product,purchased,support_until,add_ons'];
  for (let row = 0; row < rows; row++) {
    const scattered = Math.imul(row + 1, 2_654_435_761) >>> 0;
    const key = `${scattered.toString(36).padStart(7, '0')}-${row}`;
    const isMeasured = row % (rows / customer.licences) === 0;
    const email = isMeasured ? customer.email : `pilot${scattered % rows}@example.com`;
    const addOns = row % 3 === 0 ? 'hud' : '';
    lines.push(`${key},${email},aerodeck-suite-b737-annual,2020-05-18,2024-05-18,${addOns}`);
  }
  return lines.join('\n');
}

async function timeCall<Body>(url: string, init: RequestInit): Promise<{ ms: number; body: Body }> {
  const start = performance.now();
  const response = await fetch(url, init);
  const text = await response.text();
  const ms = performance.now() - start;
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text.slice(0, 300)}`);
  return { ms, body: JSON.parse(text) };
}

async function timeImport(shop: Shop, rows: number): Promise<number> {
  const send = (query: string, count: number) =>
    timeCall<{ added: number }>(`${shop.url}/api/admin/licences/import${query}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${shop.adminToken}` },
      body: licenceFile(count),
    });
  // A cold start would make the small import look slow, and so flatter the ratio.
  await send('?dryRun=true', 5000);
  const { ms, body } = await send('', rows);
  if (body.added !== rows) throw new Error(`Only ${body.added} of ${rows} rows were imported.`);
  return ms;
}

async function signIn(shop: Shop): Promise<() => Promise<number>> {
  const { body: user } = await timeCall<{ idToken: string }>(`${shop.sandboxUrl}/control/users`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: customer.email, password: customer.password }),
  });
  return async () => {
    const { ms, body } = await timeCall<{ licences: unknown[] }>(`${shop.url}/api/licences`, {
      headers: { authorization: `Bearer ${user.idToken}` },
    });
    if (body.licences.length !== customer.licences) throw new Error('The list is incomplete.');
    return ms;
  };
}

/** Opens a database of version 1.0.0 that holds so many licences, as the import would have made them. */
async function timeMigration(rows: number): Promise<number> {
  const { url, drop } = await createDatabase();
  const dump = new URL('../e2e/stored-data/fixtures/1.0.0/database.sql', import.meta.url);
  await query(url, readFileSync(dump, 'utf8'));
  await query(
    url,
    `insert into licences (id, key, lookup_key, product, title, kind, owner_email, source, purchased_at, paid_until)
    select gen_random_uuid(), md5(n::text), upper(md5(n::text)), 'aerodeck-suite-b737-annual', 'Suite', 'suite',
      'pilot' || abs(hashint4(n)) % ${rows} || '@example.com', 'import', now(), now()
    from generate_series(1, ${rows}) as n;
    insert into grants (licence_id, kind, ends_at) select id, 'period', paid_until from licences;
    analyze`,
  );
  const start = performance.now();
  const database = await openDatabase({ url, dataDir: '', stamp: 'sandbox' });
  const ms = performance.now() - start;
  await database.close();
  await drop();
  return ms;
}

function printRatio(what: string, runs: number[][], most: number): void {
  const [small, large] = runs.map(median);
  const ratio = large / small;
  const times = `${small.toFixed(1)} ms at 20,000 rows, ${large.toFixed(1)} ms at 200,000`;
  console.log(`${what}: ${times}: ${ratio.toFixed(2)} times (at most ${most})`);
}

/** Prints how an import and a customer's list grow with the shop. */
export async function benchmarkImport(): Promise<void> {
  const shops: Shop[] = [];
  const importMs: number[][] = [[], []];
  try {
    // In turns, so that whatever else the computer is doing slows both alike.
    for (let turn = 0; turn < imports; turn++) {
      for (const shop of shops.splice(0)) await shop.close();
      for (const [index, rows] of [sizes.small, sizes.large].entries()) {
        shops.push(await startShop());
        importMs[index].push(await timeImport(shops[index], rows));
      }
    }
    const lists = await Promise.all(shops.map(signIn));
    const listMs: number[][] = [[], []];
    for (let turn = 0; turn < listRequests; turn++) {
      for (const [index, list] of lists.entries()) listMs[index].push(await list());
    }
    printRatio('Import', importMs, 11);
    printRatio('A customer’s list', listMs, 1.5);
    const migrationMs = await timeMigration(sizes.large);
    const ratio = (migrationMs / median(importMs[1])).toFixed(2);
    console.log(
      `Migrating 200,000: ${migrationMs.toFixed(0)} ms, ${ratio} times their import (at most 2)`,
    );
  } finally {
    for (const shop of shops) await shop.close();
  }
}
