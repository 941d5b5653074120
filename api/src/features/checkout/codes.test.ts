import { expect, test } from '@jest/globals';
import { endCode } from '../../domain/codes/codes';
import { findOrderBy } from '../../domain/orders/order';
import { chargedFor, newCode, newPartner } from '../../testing/test-codes';
import { products, school } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const suite = { product: products.suite, quantity: 1 };
const monthly = { product: products.trainer, quantity: 2 };
const annual = { product: products.annualTrainer, quantity: 1 };
const day = (ahead) => new Date(+t.shop.now() + ahead * 86_400_000).toISOString().slice(0, 10);
const quote = async (body) => (await t.call('POST /api/quotes', { body })).body;
const statuses = async (buyer) => (await buyer.licences()).map(({ status }) => status);

async function refund({ transactionId }, lines) {
  const [operator, path] = [new TestOperator(t), `payments/${transactionId}/refund`];
  const { fingerprint } = await operator.ask(`${path}-preview`, { lines });
  await operator.ask(path, { lines, fingerprint });
  const adjustments = await t.paddle(`GET /adjustments?transaction_id=${transactionId}`);
  const { id } = adjustments.find(({ status }) => status === 'pending_approval');
  await t.control(`adjustments/${id}/approve`);
  await t.runJobs();
}

test('a percentage comes off after the Suite’s own discount, and not off its renewal', async () => {
  const [buyer, { code, order }] = [await t.customer(), await newCode(t, { percent: 10 })];
  const taken = { code, codeDiscount: 15_000, total: 135_000 };
  expect(await quote({ lines: [suite], code: ` ${code.toLowerCase()} ` })).toMatchObject({
    ...taken,
    discount: 12_000,
    renewal: { amount: 12_000 },
  });

  const paid = await buyer.pay(await order(buyer, [suite], { total: 135_000 }));
  expect(await buyer.readOrder(paid)).toMatchObject({
    ...taken,
    status: 'fulfilled',
    lines: [{ total: 135_000, codeDiscount: 15_000 }],
    receipt: { net: 135_000, renewal: { amount: 12_000 } },
  });
  expect((await buyer.ask('GET /api/orders')).orders).toMatchObject([taken]);
  expect((await buyer.mail())[0].text).toContain(`The code ${code} took €150.00 off`);
  expect(await t.paddle('GET /discounts')).toHaveLength(1);

  await t.advance(367);
  const later = `subscription_id=${paid.subscriptionId}&origin=subscription_recurring`;
  const [renewal] = await t.paddle(`GET /transactions?${later}`);
  expect(await chargedFor(t, renewal.id)).toBe(12_000);
});

test('a payment from which the code’s discount was removed is held', async () => {
  const [buyer, { order }] = [await t.customer(), await newCode(t, { amount: 1 })];
  const placed = await order(buyer, [annual]);
  await t.paddle(`PATCH /transactions/${placed.transactionId}`, { discount_id: null });
  expect((await buyer.readOrder(await buyer.pay(placed))).status).toBe('held');
});

test.each([{ percent: 100 }, { amount: 999_999 }, { amount: 149_950 }])(
  'a Suite costs nothing today with %j, and is delivered',
  async (terms) => {
    const [buyer, { order, tryOrder }] = [await t.customer(), await newCode(t, terms)];
    expect((await tryOrder(buyer, [suite], { invoice: school })).body.code).toBe(
      'nothing-to-invoice',
    );
    expect(await buyer.readOrder(await buyer.pay(await order(buyer, [suite])))).toMatchObject({
      ...{ status: 'fulfilled', total: 0, codeDiscount: 150_000, licences: [{}] },
      receipt: { total: 0, renewal: { amount: 12_000 } },
    });
  },
);

test('a code for an add-on comes off that add-on alone', async () => {
  const { code } = await newCode(t, { percent: 50, products: ['HUD'] });
  const { lines } = await quote({ lines: [{ ...suite, addOns: ['hud'] }, annual], code });
  expect(lines.map(({ codeDiscount }) => codeDiscount)).toEqual([50_000, 0]);
});

test('a code that is for nothing in the cart says so, and keeps its use', async () => {
  const limited = await newCode(t, { percent: 10, products: [products.suite], useLimit: 1 });
  const refusal = { code: 'code-not-applicable' };
  expect(await quote({ lines: [annual], code: limited.code })).toMatchObject(refusal);
  expect((await limited.tryOrder(await t.customer(), [annual])).body).toMatchObject(refusal);
  expect(await limited.uses()).toEqual({ uses: 0, reserved: 0 });
});

test('a wrong, early, expired or ended code says which', async () => {
  const check = async (terms) => (await newCode(t, { percent: 5, ...terms })).check();
  expect(await check({ firstDay: day(0), lastDay: day(0) })).toMatchObject({ percent: 5 });
  expect((await check({ firstDay: day(2) })).code).toBe('code-not-yet-valid');
  expect((await check({ lastDay: '2020-02-29' })).detail).toMatch(/expired on 29 February 2020/);
  const ended = await newCode(t, { percent: 5 });
  await endCode(t.shop.db, ended.code, t.shop.now());
  expect((await ended.check()).code).toBe('code-expired');
  for (const code of ['NOSUCH', '%', "' or 1=1", '\0']) {
    expect((await quote({ lines: [suite], code })).code).toBe('code-unknown');
  }
});

test('an amount comes off a cart once when it is paid in two steps, as one use', async () => {
  const [buyer, amount] = [await t.customer(), await newCode(t, { amount: 15_000, useLimit: 1 })];
  const firstOrder = await buyer.pay(await amount.order(buyer, [monthly]));
  expect((await buyer.readOrder(firstOrder)).codeDiscount).toBe(9998);
  expect((await amount.check()).code).toBe('code-used-up');
  expect((await amount.check({ ...firstOrder, token: 'guessed' })).code).toBe('code-used-up');
  expect((await amount.tryOrder(buyer, [monthly], { firstOrder })).body.code).toBe('code-used-up');
  expect((await amount.check(firstOrder)).amount).toBe(5002);

  const abandoned = await amount.order(buyer, [annual], { firstOrder });
  const second = await buyer.pay(await amount.order(buyer, [suite], { firstOrder }));
  expect((await buyer.readOrder(abandoned)).status).toBe('cancelled');
  expect(await buyer.readOrder(second)).toMatchObject({ status: 'fulfilled', total: 144_998 });
  expect(await amount.uses()).toEqual({ uses: 1, reserved: 0 });

  expect((await amount.tryOrder(buyer, [suite], { firstOrder })).body.code).toBe('code-used-up');
  const reversed = await amount.tryOrder(buyer, [monthly], { firstOrder: second });
  expect(reversed.body.code).toBe('code-used-up');
});

test('the site that handed a cart over is told what its first payment has left of a code', async () => {
  const [buyer, amount] = [await t.customer(), await newCode(t, { amount: 15_000, useLimit: 1 })];
  const handOffId = 'ab'.repeat(16);
  const check = async (body) =>
    (await t.call('POST /api/codes/check', { body: { code: amount.code, ...body } })).body;
  const placed = await amount.order(buyer, [monthly], { handOffId });
  expect((await check({ handOffId })).amount).toBe(15_000);
  await buyer.pay(placed);
  expect((await check({ handOffId, code: amount.code.toLowerCase() })).amount).toBe(5002);
  expect((await check({ handOffId: 'cd'.repeat(16) })).code).toBe('code-used-up');
  expect((await check({ handOffId, code: '\0' })).code).toBe('code-unknown');

  await t.advance(6.9);
  expect((await check({ handOffId })).amount).toBe(5002);
  await t.advance(0.2);
  expect((await check({ handOffId })).code).toBe('code-used-up');
});

test('a second payment goes through at its full price when the first took the whole amount', async () => {
  const [buyer, { order }] = [await t.customer(), await newCode(t, { amount: 500 })];
  const firstOrder = await buyer.pay(await order(buyer, [monthly]));
  const second = await buyer.pay(await order(buyer, [suite], { firstOrder }));
  expect(await buyer.readOrder(second)).toMatchObject({ status: 'fulfilled', total: 150_000 });
});

test('a percentage applies to both payments, even when its last day ends between them', async () => {
  await t.advance((Date.parse(`${day(1)}T23:00Z`) - t.shop.now()) / 86_400_000);
  const [buyer, half] = [await t.customer(), await newCode(t, { percent: 50, lastDay: day(0) })];
  const firstOrder = await buyer.pay(await half.order(buyer, [monthly]));
  await t.advance(2 / 24);
  expect((await half.check()).code).toBe('code-expired');
  const second = await half.order(buyer, [suite], { firstOrder });
  expect(await chargedFor(t, second.transactionId)).toBe(75_000);
});

test('a code’s partner comes before a link’s, and a wrong partner is dropped', async () => {
  const [buyer, linked, own] = [await t.customer(), await newPartner(t), await newPartner(t)];
  const [plain, theirs] = [{ percent: 5 }, { percent: 5, partner: own }];
  async function credited(partner, terms) {
    const code = terms && (await newCode(t, terms)).code;
    const body = { email: buyer.email, lines: [annual], partner, code };
    const { id } = await buyer.ask('POST /api/orders', body);
    return (await findOrderBy(t.shop.db, 'id', id)).partner;
  }
  expect(await credited(linked.toLowerCase())).toBe(linked);
  expect(await credited(linked, plain)).toBe(linked);
  expect(await credited(linked, theirs)).toBe(own);
  for (const wrong of ['nobody', '', '\0', 'x'.repeat(9000), null, 7, {}]) {
    expect(await credited(wrong)).toBeNull();
  }
});

test('an invoice is for the amount after the code, and its payment delivers the order', async () => {
  const [buyer, { order }] = [await t.customer(), await newCode(t, { percent: 20 })];
  const placed = await order(buyer, [suite], { invoice: school });
  expect(await chargedFor(t, placed.transactionId)).toBe(120_000);
  await buyer.pay(placed);
  expect(await buyer.readOrder(placed)).toMatchObject({
    status: 'fulfilled',
    receipt: { net: 120_000, credit: 0 },
  });
});

test('a refunded line takes back its own licence, and a refunded order keeps its use', async () => {
  const [buyer, { order, uses }] = [await t.customer(), await newCode(t, { percent: 25 })];
  const paid = await buyer.pay(await order(buyer, [suite, annual]));
  await refund(paid, [{ id: paid.lineIds[2] }]);
  expect(await statuses(buyer)).toEqual(['active', 'revoked']);
  await refund(paid);
  expect(await statuses(buyer)).toEqual(['revoked', 'revoked']);
  const [{ status, invoices }] = (await buyer.ask('GET /api/orders')).orders;
  expect([status, invoices[0].refunded]).toEqual(['refunded', invoices[0].total]);
  expect(await uses()).toEqual({ uses: 1, reserved: 0 });
});

test.each([90, 10])(
  'a code of %d per cent for a trainer takes nothing from the refund of a Suite beside it',
  async (percent) => {
    const { order } = await newCode(t, { percent, products: [products.classroom] });
    const buyer = await t.customer();
    const seats = { product: products.classroom, quantity: 3 };
    const paid = await buyer.pay(await order(buyer, [suite, seats]));
    const { details } = await t.paddle(`GET /transactions/${paid.transactionId}`);
    const nets = details.line_items.map(({ totals }) => totals.subtotal - totals.discount);
    const shown = (await buyer.readOrder(paid)).lines[1].total;
    expect(nets[0]).toBe(150_000);
    expect(nets[2]).toBeLessThanOrEqual(shown);
    expect(nets[2]).toBeGreaterThanOrEqual(shown - 12_000);

    await refund(paid, [{ id: paid.lineIds[0] }]);
    expect(await statuses(buyer)).toEqual(['revoked', 'active', 'active', 'active']);
  },
);

test('a line that the code made free goes back when all the money has, in whatever steps', async () => {
  const free = await newCode(t, { percent: 100, products: [products.annualTrainer] });
  const buyer = await t.customer();
  const lines = [annual, { product: products.classroom, quantity: 1 }];
  const paid = await buyer.pay(await free.order(buyer, lines));
  await refund(paid, [{ id: paid.lineIds[1], amount: 100 }]);
  expect(await statuses(buyer)).toEqual(['active', 'active']);
  await refund(paid);
  expect(await statuses(buyer)).toEqual(['revoked', 'revoked']);
});

test('a seat that is added later costs what it would without the code', async () => {
  const { order } = await newCode(t, { percent: 100 });
  const [buyer, other] = [await t.customer(), await t.customer()];
  const seats = { product: products.classroom, quantity: 2 };
  const bought = [await buyer.pay(await order(buyer, [seats])), await other.buy(seats)];
  const [coded, plain] = await Promise.all(
    [buyer, other].map((one, index) =>
      one.ask(`POST /api/subscriptions/${bought[index].subscriptionId}/seat-preview`, {
        product: seats.product,
        seats: 3,
      }),
    ),
  );
  expect(coded.dueNow / plain.dueNow).toBeCloseTo(1, 2);
});
