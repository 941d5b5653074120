import { isLicensed, planPayments, priceLines } from '@aerodeck/shared-domain';
import { applyCode } from '@aerodeck/shared-domain/codes';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { takingsAtPaddle } from '../../testing/paddle-totals';
import { chargedFor, newCode, newPartner } from '../../testing/test-codes';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const seed = Number(process.env.CODES_SEED ?? 1);
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const ask = async (path) =>
  (await t.call(`GET /api/admin/${path}`, { token: t.options.adminToken })).body;

/** A cart, and terms that are mostly for something in it. */
function anySale(onSale, mostSeats) {
  const anyLine = fc.constantFrom(...onSale).chain(({ key, offeredAddOns = [] }) =>
    fc.record({
      product: fc.constant(key),
      quantity: fc.integer({ min: 1, max: mostSeats }),
      addOns: fc.subarray(offeredAddOns),
    }),
  );
  const anySize = fc.oneof(
    fc.record({ percent: fc.integer({ min: 1, max: 10_000 }).map((points) => points / 100) }),
    fc.record({ percent: fc.constantFrom(99.99, 100) }),
    fc.record({ amount: fc.integer({ min: 1, max: 400_000 }) }),
    fc.record({ amount: fc.integer({ min: 1, max: 10_000_000 }) }),
  );
  return fc.array(anyLine, { minLength: 1, maxLength: 4, size: 'max' }).chain((lines) => {
    const keys = [...new Set(lines.flatMap(({ product, addOns }) => [product, ...addOns]))];
    const some = fc.option(fc.subarray(keys, { minLength: 1 }), { nil: undefined, freq: 2 });
    const terms = fc.tuple(anySize, some).map(([size, products]) => ({ ...size, products }));
    return fc.record({ lines: fc.constant(lines), terms });
  });
}

test('for any cart and code, the lines add up, none is below zero, and renewals stay', () => {
  const { catalogue } = t.shop;
  fc.assert(
    fc.property(anySale(catalogue.products.filter(isLicensed), 5000), ({ lines, terms }) => {
      const { percent = null, amount = null, products: only = null } = terms;
      let left = { code: 'ANY', percent, amount, products: only };
      let [listed, taken] = [0, 0];
      for (const group of planPayments(catalogue, lines).groups) {
        const before = priceLines(catalogue, group.lines);
        const after = applyCode(before, left);
        const { quote } = after;
        expect(sum(quote.lines.map(({ total }) => total))).toBe(quote.total);
        expect(quote.total + quote.codeDiscount).toBe(before.total);
        expect(quote.total === 0 || quote.total >= 70).toBe(true);
        expect(quote.renewal).toEqual(before.renewal);
        for (const { product, addOns, total, codeDiscount } of quote.lines) {
          expect(Math.min(total, codeDiscount)).toBeGreaterThanOrEqual(0);
          const isCovered = !only || [product, ...addOns].some((key) => only.includes(key));
          if (!isCovered) expect(codeDiscount).toBe(0);
        }
        [listed, taken, left] = [listed + before.total, taken + quote.codeDiscount, after.left];
      }
      // Each payment may round by half a cent, or lose a rest that is too small to charge.
      const promised = amount ? Math.min(amount, listed) : (listed * percent) / 100;
      expect(taken).toBeLessThan(promised + 2 * 70);
      if (!only) expect(taken).toBeGreaterThanOrEqual(promised - 1);
    }),
    { seed, numRuns: 500 },
  );
});

test('for any cart and code, the quote, Paddle’s charge and the partner’s report agree to the cent', async () => {
  const { catalogue } = t.shop;
  const onSale = catalogue.products.filter(
    (product) => isLicensed(product) && Object.values(products).includes(product.key),
  );
  const buyer = await t.customer();
  const seen = new Set();

  async function sell({ lines, terms }, country, refund) {
    const partner = await newPartner(t);
    const { code, check, order } = await newCode(t, { ...terms, partner, useLimit: 1 });
    buyer.card = { country };
    const paid = [];
    let [quoted, firstOrder] = [0, undefined];
    for (const { lines: part } of planPayments(catalogue, lines).groups) {
      const shown = applyCode(priceLines(catalogue, part), await check(firstOrder)).quote;
      const withCode = shown.codeDiscount > 0 || firstOrder;
      const sent = { code: withCode ? code : undefined, firstOrder };
      const quote = await buyer.ask('POST /api/quotes', { lines: part, ...sent });
      const purchase = await buyer.pay(await order(buyer, part, { ...sent, partner }));
      expect(quote.total).toBe(shown.total);
      expect(await chargedFor(t, purchase.transactionId)).toBe(shown.total);
      expect(await buyer.readOrder(purchase)).toMatchObject({
        status: 'fulfilled',
        total: shown.total,
        receipt: { net: shown.total, renewal: { amount: shown.renewal.amount } },
      });
      seen.add(firstOrder ? 'second' : 'first').add(shown.total === 0 ? 'free' : 'charged');
      if (withCode) firstOrder = purchase;
      quoted += shown.total;
      paid.push(purchase);
    }
    const report = async () =>
      (await ask('partners/report')).partners.find((row) => row.partner === partner);
    expect(await report()).toMatchObject({ orders: paid.length, net: quoted });

    const { transactionId } = paid.at(-1);
    const { line_items: items } = (await t.paddle(`GET /transactions/${transactionId}`)).details;
    const line = items.findLast(({ totals }) => totals.total > 1);
    if (!line) return;
    const amount = Math.ceil(line.totals.total / 3);
    const asked = { whole: {}, line: { line: line.id }, part: { line: line.id, amount } }[refund];
    const { totals } = await t.control(`transactions/${transactionId}/refund`, asked);
    await t.shop.jobs.run('events');
    const refunded = Number(totals.subtotal);
    if (refund === 'whole') expect(refunded).toBe(await chargedFor(t, transactionId));
    expect(await report()).toMatchObject({ refunded, net: quoted - refunded });
    seen.add(refund);
  }

  const anyCountry = fc.constantFrom('DE', 'PL', 'US');
  const anyRefund = fc.constantFrom('whole', 'line', 'part');
  await fc.assert(fc.asyncProperty(anySale(onSale, 12), anyCountry, anyRefund, sell), {
    seed,
    numRuns: Number(process.env.CODES_RUNS ?? 25),
    endOnFailure: true,
  });
  expect([...seen].sort().join(' ')).toBe('charged first free line part second whole');

  const { totals, vat } = await takingsAtPaddle(t);
  const { from, partners } = await ask('partners/report');
  expect(sum(partners.map(({ net }) => net))).toBe(totals.net);
  expect(await ask(`sales?from=${from}`)).toMatchObject(totals);
  const rows = parse(await ask(`orders.csv?from=${from}`), { columns: true, bom: true });
  const cents = (column) => sum(rows.map((row) => Math.round(100 * row[column])));
  expect([cents('net'), cents('vat')]).toEqual([totals.net, vat]);
}, 300_000);
