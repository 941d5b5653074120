import { query } from '../e2e/support/database';
import { startShop, type Shop } from '../e2e/support/shop';
import { newEmail } from '../e2e/support/shop-client';
import { median } from './median';

const suite = { product: 'aerodeck-suite-b737-annual', quantity: 1 };
const rounds = 15;

/** Copies of a real payment's event, each with an address in it, a mail and a line of history. */
function fill(shop: Shop, count: number): Promise<unknown> {
  return query(
    shop.env.DATABASE_URL,
    `create view others as
      select n, 'pilot' || n || '@example.org' as email from generate_series(1, ${count}) as n;
    insert into events (id, type, subject_id, occurred_at, applied_at, body)
      select id || n, type, subject_id || n, occurred_at, now(),
        jsonb_set(body::jsonb, '{data,custom_data}', jsonb_build_object('email', email))
      from others, (select * from events where type = 'transaction.completed' limit 1) as real;
    insert into outbox (id, recipient, subject, body, status, sent_at)
      select gen_random_uuid(), email, 'Your licence key', '', 'sent', now() from others;
    insert into history (at, kind, actor, actor_name, customer_id)
      select now(), 'seat-assigned', 'customer', email, gen_random_uuid() from others;
    analyze`,
  );
}

/** Prints how much longer an export and an erasure take beside 100,000 events of other customers. */
export async function benchmarkStoredEvents(): Promise<void> {
  const shops = await Promise.all([startShop(), startShop()]);
  try {
    const emails = Array.from({ length: rounds }, () => newEmail());
    for (const email of emails) await Promise.all(shops.map((shop) => shop.buy(email, [suite])));
    await fill(shops[1], 100_000);
    for (const action of ['export', 'erase']) {
      const times: number[][] = [[], []];
      for (const email of emails) {
        const body = { email, revokeLicences: true, reason: 'Benchmark' };
        for (const [index, shop] of shops.entries()) {
          const start = performance.now();
          await shop.api(`/api/admin/customers/${action}`, { token: shop.adminToken, body });
          times[index].push(performance.now() - start);
        }
      }
      const [few, many] = times.map(median);
      console.log(
        `customers ${action}: ${few.toFixed(1)} ms, and ${many.toFixed(1)} ms beside 100,000 events: ` +
          `${(many / few).toFixed(2)} times (at most 1.5)`,
      );
    }
  } finally {
    await Promise.all(shops.map((shop) => shop.close()));
  }
}
