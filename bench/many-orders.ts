import { expect } from '@playwright/test';
import { query } from '../e2e/support/database';
import type { Shop } from '../e2e/support/shop';

const product = 'win-fms-trainer-b738-personal-annual';
const ids = ['id', 'token', 'transaction_id', 'idempotency_key', 'order_id', 'customer_id']
  .concat(['owner_id', 'licence_id', 'payment_id', 'subscription_id', 'line_id'])
  .concat(['subject_id']);

const oneOf = (words: string, index: string) => {
  const list = words.split(' ');
  return `('{${list}}'::text[])[1 + (${index}) % ${list.length}]`;
};
const syllables = 'ka ta na mi ro ber son ler and ski vic ez ma li ove hal gu den pe sch';
const first = oneOf('anna ben chloe david eva felix greta hugo ines jonas kenji lena marco', 'n');
const last = [1, 20, 400].map((step) => oneOf(syllables, `n / ${step}`)).join(' || ');
const domain = oneOf('gmail.com gmail.com gmail.com outlook.com yahoo.com web.de icloud.com', 'n');
const email = `${first} || '.' || ${last} || n || '@' || ${domain}`;
const key = `upper(left(md5(key || n), 25))`;
const earlier = (column: string) => `${column} - n % 330 * interval '1 day'`;
const ifHeld = (value: string) => `case when holder_id is not null then ${value} end`;

/** What differs in a copy, besides its ids. */
const changes: Record<string, Record<string, string>> = {
  customers: { email },
  orders: { created_at: earlier('created_at') },
  subscriptions: {},
  renewal_amounts: { at: earlier('at') },
  payments: { paid_at: earlier('paid_at'), invoice_number: `'325-' || 100000 + n` },
  payment_lines: {},
  adjustments: {
    created_at: earlier('created_at'),
    items: `replace(items::text, items->0->>'lineId', (items->0->>'lineId') || n)::jsonb`,
  },
  licences: {
    ...{ key, lookup_key: key, holder_id: 'md5(holder_id::text || n)::uuid' },
    holder_name: ifHeld(`initcap(${first} || ' ' || ${last})`),
    holder_words: ifHeld(`${first} || ' ' || ${last}`),
  },
  grants: {},
  links: {},
  devices: {},
  outbox: { recipient: email },
  history: {},
};

/**
 * Fills an empty shop with orders of two seats each. One is bought, assigned, activated and partly
 * refunded through the routes, and the others are copies of its rows, spread over a year.
 */
export async function fillWithOrders(shop: Shop, orders: number): Promise<void> {
  const buyer = await shop.createUser();
  const { transactionId } = await shop.buy(buyer.email, [{ product, quantity: 2 }]);
  const students = [{ email: buyer.email, name: 'First Buyer' }];
  await shop.api('/api/seat-assignments', { token: buyer.idToken, body: { product, students } });
  const [licence] = (await shop.api('/api/licences', { token: buyer.idToken })).licences;
  await shop.api('/api/activations', { body: { key: licence.key, deviceId: 'desk' } });
  const run = (statement: string) => query(shop.env.DATABASE_URL, statement);
  const [{ id: line }] = await run('select id from payment_lines');
  await shop.control(`transactions/${transactionId}/refund`, { line, amount: 100 });

  const settled = `select from adjustments where not exists (select from outbox where status <> 'sent')`;
  await expect.poll(() => run(settled), { timeout: 60_000 }).not.toEqual([]);
  await shop.stop();

  for (const [table, changed] of Object.entries(changes)) {
    const columns = await run(`select column_name as name, data_type as type
      from information_schema.columns where table_name = '${table}' and is_identity = 'NO'`);
    const values = columns.map(({ name, type }) => {
      const id = type === 'uuid' ? `md5(${name}::text || n)::uuid` : `${name} || n`;
      return changed[name] ?? (ids.includes(name) ? id : `"${name}"`);
    });
    const step = table === 'adjustments' ? 20 : 1;
    await run(`insert into ${table} (${columns.map(({ name }) => `"${name}"`)})
      select ${values} from ${table}, generate_series(1, ${orders - 1}, ${step}) as n`);
  }
  await run('vacuum analyze');
  await shop.restart();
}
