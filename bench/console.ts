import { formatTable } from '../cli/src/output';
import { query } from '../e2e/support/database';
import { startShop, type Shop } from '../e2e/support/shop';
import { fillWithOrders } from './many-orders';
import { median } from './median';

const sizes = [10_000, 100_000];
const day = (daysAgo: number) => new Date(Date.now() - daysAgo * 864e5).toISOString().slice(0, 10);

/** What a member of staff asks of a filled shop, by name. A search that finds nobody throws. */
async function tasksAt(shop: Shop) {
  const lines = [{ product: 'aerodeck-suite-b737-annual', quantity: 3 }];
  const order = await shop.buy('tanaka@gmial.com', lines);
  const { email, idToken: token } = await shop.createUser();
  await shop.api('/api/admin/staff', { token: shop.adminToken, body: { email, role: 'owner' } });
  const admin = (path: string, body?: object) => shop.api(`/api/admin/${path}`, { token, body });
  const search = (text: string) => async () => {
    const [match] = (await admin('matches', { text })).matches;
    return match.customerId;
  };
  const customer = `customers/${await search(order.id)()}`;
  const [{ name, invoice }] = await query(
    shop.env.DATABASE_URL,
    `select holder_name as name, invoice_number as invoice from licences join payments using (order_id)
     where invoice_number = '325-107777' and holder_name is not null`,
  );
  return {
    'A whole address': search('tanaka@gmial.com'),
    'A mistyped address': search('tanaka@gmail.com'),
    'Part of an address': search('tanaka@gm'),
    'Part of very many addresses': search('gmail'),
    'A name': search(name),
    'A mistyped name': search(`${name.slice(0, -1)}q`),
    'A key': search(order.keys[0]),
    'Part of a key': search(order.keys[0].slice(6, 17)),
    'The start of an order number': search(order.id.slice(0, 8)),
    'An invoice number': search(invoice),
    'Something that nobody has': () => admin('matches', { text: 'quux wyvern' }),
    'A customer’s page': async () => {
      await admin(customer);
      const lists = ['orders', 'subscriptions', 'mail', 'timeline'];
      const reading = lists.map((list) => admin(`${customer}/${list}`));
      await Promise.all([admin(`${customer}/licences`, {}), ...reading]);
    },
    'A year’s figures': () => admin(`sales?from=${day(364)}&to=${day(0)}`),
  };
}

/** Prints how much longer the console's calls take in a shop of ten times the size. */
export async function benchmarkConsole(): Promise<void> {
  const shops = await Promise.all(sizes.map(() => startShop()));
  try {
    await Promise.all(shops.map((shop, index) => fillWithOrders(shop, sizes[index])));
    const tasks = await Promise.all(shops.map(tasksAt));
    const rows = [];
    for (const name of Object.keys(tasks[0])) {
      const isFigures = name.endsWith('figures');
      const times: number[][] = [[], []];
      for (let round = 0; round < (isFigures ? 9 : 101); round++) {
        for (const [index, task] of tasks.entries()) {
          const start = performance.now();
          await task[name]();
          times[index].push(performance.now() - start);
        }
      }
      const [small, large] = times.map(median);
      const ratio = `${(large / small).toFixed(2)} ×`;
      rows.push([name, small.toFixed(1), large.toFixed(1), ratio, isFigures ? '10 ×' : '2 ×']);
    }
    const titles = ['Medians, ms', '10,000 orders', '100,000 orders', 'Ratio', 'At most'];
    console.log(`${formatTable([titles, ...rows])}\n`);
  } finally {
    await Promise.all(shops.map((shop) => shop.close()));
  }
}
