import type { LicenceQuote, RosterPreview } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const operator = new TestOperator(t);
const suite = { product: products.suite, quantity: 1 };
const product = products.trainer;

/** A signed-in customer whose Suite is stored under exactly this address. */
async function storedAs(email: string) {
  const [buyer, customer] = [await t.customer(), await t.customer(email)];
  const order = await buyer.buy(suite);
  await t.shop.db
    .updateTable('customers')
    .set({ email })
    .where('email', '=', buyer.email)
    .execute();
  return { customer, order };
}

test('an order takes a domain with an umlaut, shows it as typed, and mails it as xn--', async () => {
  const [typed, stored] = [
    'anke@flugschule-müller.example',
    'anke@xn--flugschule-mller-uzb.example',
  ];
  const anke = await t.customer(typed);
  const order = await anke.buy(suite);
  expect((await anke.readOrder(order)).email).toBe(typed);
  expect(await anke.licences()).toHaveLength(1);
  await t.runJobs();
  for (const reference of [typed.toUpperCase(), stored]) {
    expect(await operator.find(reference)).toMatchObject({
      orders: [{ id: order.id, email: stored }],
      mail: [{ status: 'sent' }],
    });
  }
});

test('an erasure takes both spellings of an address out of what is kept about others', async () => {
  const [typed, stored] = ['jo@müller.example', 'jo@xn--mller-kva.example'];
  await (await t.customer(typed)).licences();
  const { id: orderId } = await (await t.customer()).buy(suite);
  await operator.ask('licences/suspend', { orderId, reason: `Asked by ${typed} (${stored})` });
  await operator.ask('customers/erase', { email: typed });
  const { timeline } = await operator.find(orderId);
  expect(timeline.map(({ reason }) => reason)).toContain('Asked by [erased] ([erased])');
});

test('an unknown address is not found, and has no keys to send', async () => {
  const reference = 'nobody@example.com';
  expect(await operator.refusal('searches', { reference })).toBe('not-found');
  expect(await operator.refusal('licences/resend', { reference })).toBe('no-keys');
});

test('one rule refuses a new address in an order, a transfer, a seat and a roster', async () => {
  const owner = await t.customer();
  const { id: orderId } = await owner.buy(suite, {
    product: product.replace('monthly', 'annual'),
    quantity: 1,
  });
  const [licence] = await owner.licences();
  const refused = ['a..b@example.com', '.a@example.com', 'typo@gmail'];
  for (const email of refused) {
    for (const { status, body } of [
      await owner.call('POST /api/orders', { email, lines: [suite] }),
      await owner.call('POST /api/transfers', { email, licenceId: licence?.id }),
      await owner.call('POST /api/seat-assignments', { product, students: [{ email }] }),
      await operator.call('licences/issue', { email, product }),
      await operator.call('orders/move', { email, orderId }),
    ]) {
      expect([status, body.detail]).toEqual([400, expect.stringContaining('Enter an address')]);
    }
  }
  const text = [...refused, 'Zoë <O’Brien@müller.example>'].join('\n');
  const preview = await owner.ask<RosterPreview>('POST /api/seat-assignments/preview', {
    product,
    roster: { text },
  });
  expect(preview.students).toEqual([{ email: "o'brien@xn--mller-kva.example", name: 'Zoë' }]);
  expect(preview.skipped).toMatchObject(refused.map((text) => ({ text, reason: 'invalid' })));
});

test('a stored address that the rule refuses still buys add-ons', async () => {
  const { customer } = await storedAs('a@example.c');
  const licenceIds = (await customer.licences()).map(({ id }) => id);
  const quote = { product: 'hud', licenceIds };
  await customer.buy((await customer.ask<LicenceQuote>('POST /api/licence-quotes', quote)).line);
  expect(await customer.licences()).toMatchObject([{ addOns: ['hud'] }]);
});

test('a stored address that the rule refuses signs in, and is found, moved and erased', async () => {
  const email = 'a..b@example.com';
  const { customer, order } = await storedAs(email);
  expect(await customer.licences()).toHaveLength(1);
  expect((await operator.find(email)).licences).toHaveLength(1);
  expect(await operator.ask('customers/export', { email })).toMatchObject({ email });

  await operator.ask('orders/move', { orderId: order.id, email: 'ab@example.com' });
  expect((await operator.find('ab@example.com')).licences).toHaveLength(1);
  await operator.ask('customers/erase', { email });
  expect(await operator.refusal('searches', { reference: email })).toBe('not-found');
});
