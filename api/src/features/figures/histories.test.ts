import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { History } from '../../testing/history';
import { anyHistory } from '../../testing/history-steps';
import { renewingAtPaddle, takingsAtPaddle } from '../../testing/paddle-totals';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const ask = async (path) =>
  (await t.call(`GET /api/admin/${path}`, { token: t.options.adminToken })).body;
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const today = () => t.shop.now().toISOString().slice(0, 10);

/** Rates that leave odd cents, and a buyer who pays no VAT. */
const anyCountry = fc.constantFrom('DE', 'FI', 'HU', 'FR', 'US');

test('the figures and the file for the books equal Paddle’s own totals to the cent', async () => {
  const from = today();
  const mrrAtEndOf = new Map();
  async function noteMrr() {
    await t.runJobs();
    const mrr = Math.round(sum([...(await renewingAtPaddle(t)).values()]) / 12);
    expect((await ask('sales')).mrr).toBe(mrr);
    return mrr;
  }

  await fc.assert(
    fc.asyncProperty(anyHistory, anyCountry, async ({ seats, steps }, country) => {
      const customer = await t.customer();
      customer.card = { country };
      const history = new History(t, customer, { afterStep: noteMrr, catchUp: () => t.runJobs() });
      await history.play(seats, steps);

      // Paddle's list a minute before midnight is what the shop must say of that day ever after.
      await t.advance((Date.parse(`${today()}T23:59Z`) - t.shop.now()) / 86_400_000 + 1);
      mrrAtEndOf.set(today(), await noteMrr());
      await t.advance(0.3);
      await history.end();
      await noteMrr();

      const { totals, vat, netByDay } = await takingsAtPaddle(t);
      const figures = await ask(`sales?from=${from}&to=${today()}`);
      expect(figures).toMatchObject(totals);
      expect(Object.fromEntries(figures.days.map(({ day, net }) => [day, net]))).toEqual(netByDay);
      for (const name of ['sales', 'refunded', 'chargedBack', 'net']) {
        expect(sum(figures.products.map((product) => product[name]))).toBe(figures[name]);
      }
      const rows = parse(await ask(`orders.csv?from=${from}`), { columns: true, bom: true });
      const cents = (column) => sum(rows.map((row) => Math.round(100 * row[column])));
      expect([cents('net'), cents('vat')]).toEqual([totals.net, vat]);
    }),
    {
      seed: Number(process.env.HISTORY_SEED ?? 5),
      numRuns: Number(process.env.HISTORY_RUNS ?? 8),
      endOnFailure: true,
    },
  );

  for (const [day, mrr] of mrrAtEndOf) expect((await ask(`sales?to=${day}`)).mrr).toBe(mrr);
  expect(new Set(mrrAtEndOf.values()).size).toBeGreaterThan(3);
  const rows = parse(await ask(`orders.csv?from=${from}`), { columns: true, bom: true });
  expect([...new Set(rows.map(({ type }) => type))].sort()).toEqual([
    ...['change', 'chargeback', 'chargeback reversed'],
    ...['purchase', 'refund', 'renewal'],
  ]);
  expect(rows.filter(({ type, total }) => type === 'refund' && total === '-1')).not.toEqual([]);
}, 600_000);
