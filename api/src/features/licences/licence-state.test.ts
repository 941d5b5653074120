import { addMonths } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { addDays } from '../../platform/time';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();

const monthsAfter = (time, months) => addMonths(new Date(time), months).toISOString();

async function buy(product, quantity = 1) {
  const owner = await t.customer();
  const purchase = await owner.buy({ product, quantity });
  const [licence] = await owner.licences();
  return { owner, licence, ...purchase, path: `/api/subscriptions/${purchase.subscriptionId}` };
}

/** All that the account says, once it is checked that the token and the subscription agree. */
async function look(owner) {
  await t.runJobs();
  const [licence] = await owner.licences();
  const subscriptions = await owner.subscriptions();
  const { state } = licence;
  const device = new TestDevice(t, licence.key);
  if (state.covers === 'nothing') expect((await device.activate()).status).toBe(403);
  else expect((await device.claims()).updatesUntil).toBe(state.endsAt);
  const own = subscriptions.find(({ id }) => id === licence.subscriptionId);
  if (own) expect(own.items[0].cover.endsAt).toBe(state.endsAt);
  expect(own?.nextPayment?.date).toBe(state.nextPayment?.date);
  const { items: attention } = await owner.ask('GET /api/attention');
  return { licence, state, subscriptions, attention };
}

async function renewals(subscriptionId) {
  const query = `subscription_id=${subscriptionId}&origin=subscription_recurring`;
  return t.paddle(`GET /transactions?${query}`);
}

async function refundRenewal(subscriptionId) {
  const [renewal] = await renewals(subscriptionId);
  await t.control(`transactions/${renewal.id}/refund`);
  await t.runJobs();
}

test('support bought early has one end, which cancelling does not move', async () => {
  const { owner, licence, path } = await buy(products.suite);
  await owner.ask(`POST ${path}/stop`, {});
  await t.advance(40);
  const { subscriptionId } = await owner.buy({
    product: products.support,
    licenceIds: [licence.id],
  });
  await owner.ask(`POST /api/subscriptions/${subscriptionId}/stop`, {});

  const endsAt = monthsAfter(licence.paidUntil, 12);
  const { state, subscriptions } = await look(owner);
  expect(state).toMatchObject({ endsAt, nextPayment: null });
  expect(subscriptions).toMatchObject([
    { status: 'ending', ended: null, items: [{ cover: { paidUntil: endsAt } }] },
    { ended: { reason: 'replaced' }, items: [{ cover: null }] },
  ]);

  await t.advance(370);
  expect(await look(owner)).toMatchObject({
    state: { covers: 'use-and-updates', endsAt },
    subscriptions: [{ ended: { reason: 'cancelled' } }, { ended: { reason: 'replaced' } }],
  });
});

test('the quote for an early extension names the first renewal, which is then charged', async () => {
  const { owner, licence, path } = await buy(products.suite);
  await owner.ask(`POST ${path}/stop`, {});
  const wanted = { product: products.monthlySupport, licenceIds: [licence.id] };
  const quoted = await owner.ask('POST /api/licence-quotes', wanted);
  const { subscriptionId } = await owner.buy(quoted.line);

  const { state } = await look(owner);
  expect(state.endsAt).toBe(quoted.licences[0].paidUntil);
  expect(state.nextPayment.amount).toBe(1300);
  expect(Date.parse(state.nextPayment.date) / 1e6).toBeCloseTo(
    Date.parse(quoted.firstRenewalAt) / 1e6,
    0,
  );
  await t.advance(32);
  expect(await renewals(subscriptionId)).toMatchObject([
    { details: { totals: { subtotal: '1300' } } },
  ]);
});

test('a Suite whose renewal was refunded has no support, and can catch up', async () => {
  const { owner, licence, subscriptionId } = await buy(products.suite);
  await t.advance(367);
  await refundRenewal(subscriptionId);
  await t.advance(215);
  expect(await look(owner)).toMatchObject({
    licence: { monthsLapsed: 7 },
    state: { covers: 'use', endsAt: licence.paidUntil, periodRefunded: true, canExtend: true },
    attention: [{ kind: 'support-lapsed', paidUntil: licence.paidUntil }],
  });

  const wanted = { product: products.support, licenceIds: [licence.id] };
  await owner.buy((await owner.ask('POST /api/licence-quotes', wanted)).line);
  expect(await look(owner)).toMatchObject({
    state: { covers: 'use-and-updates', periodRefunded: false, canExtend: false },
    subscriptions: [{ ended: null }, { nextPayment: null, ended: { reason: 'replaced' } }],
    attention: [],
  });
});

test('a trainer whose renewal was refunded is expired until the next payment', async () => {
  const { owner, licence, subscriptionId } = await buy(products.trainer);
  await t.advance(32);
  await refundRenewal(subscriptionId);
  const { state, subscriptions } = await look(owner);
  expect(state).toMatchObject({
    covers: 'nothing',
    endsAt: licence.paidUntil,
    periodRefunded: true,
  });
  expect(new Date(state.nextPayment.date) > t.shop.now()).toBe(true);
  expect(subscriptions[0].items[0].cover).toMatchObject({ ended: 1, refunded: 1 });

  await t.advance(31);
  expect((await look(owner)).state).toMatchObject({
    covers: 'use-and-updates',
    periodRefunded: false,
  });
});

test('the subscription of a Suite that was refunded in full has ended, and says why', async () => {
  const { owner, transactionId } = await buy(products.suite);
  await t.control(`transactions/${transactionId}/refund`);
  expect(await look(owner)).toMatchObject({
    state: { covers: 'nothing', canExtend: false, nextPayment: null },
    subscriptions: [{ nextPayment: null, ended: { reason: 'refunded' } }],
  });
});

test('a revoked or transferred licence ends its subscription, which names no one else’s key', async () => {
  const revoked = await buy(products.suite);
  await new TestOperator(t).ask('licences/revoke', { keys: [revoked.licence.key] });
  expect((await look(revoked.owner)).subscriptions).toMatchObject([
    { ended: { reason: 'revoked' } },
  ]);

  const { owner, licence } = await buy(products.suite);
  const buyer = await t.customer();
  const offer = await owner.ask('POST /api/transfers', {
    licenceId: licence.id,
    email: buyer.email,
  });
  await buyer.ask(`POST /api/transfers/${offer.id}/accept`);
  expect(await owner.subscriptions()).toMatchObject([
    { ended: { reason: 'transferred' }, items: [{ keyEndings: [], cover: null }] },
  ]);
});

test('an overdue seat has one end, before and after its grace has run out', async () => {
  const { owner, licence, subscriptionId } = await buy(products.trainer);
  await t.control(`subscriptions/${subscriptionId}/card`, { declines: true });
  const endsAt = addDays(new Date(licence.paidUntil), 14).toISOString();
  const nextPayment = { date: licence.paidUntil, amount: 4999, overdue: true };

  await t.advance(32);
  expect(await look(owner)).toMatchObject({
    state: { covers: 'use-and-updates', inGrace: true, endsAt, nextPayment },
    attention: [{ keyEndings: [licence.key.slice(-5)], graceEndsAt: endsAt, graceEnded: false }],
  });
  await t.advance(16);
  expect(await look(owner)).toMatchObject({
    state: { covers: 'nothing', inGrace: false, endsAt, nextPayment },
    attention: [{ graceEndsAt: endsAt, graceEnded: true }],
  });
  await t.control(`subscriptions/${subscriptionId}/cancel`);
  expect((await look(owner)).subscriptions).toMatchObject([{ ended: { reason: 'unpaid' } }]);
});

test('a charged-back order is disputed until the chargeback is reversed', async () => {
  const { owner, ...order } = await buy(products.suite);
  async function expectDisputed(disputed) {
    await t.runJobs();
    expect(await owner.readOrder(order)).toMatchObject({ disputed });
    expect((await owner.ask('GET /api/orders')).orders).toMatchObject([
      { disputed, invoices: [{ disputed }] },
    ]);
  }
  const chargeback = await t.control(`transactions/${order.transactionId}/chargeback`);
  await expectDisputed(true);
  await t.control(`adjustments/${chargeback.id}/reverse`);
  await expectDisputed(false);
});

test('two subscriptions for one product each name their licence', async () => {
  const { owner } = await buy(products.suite);
  await owner.buy({ product: products.suite, quantity: 1 });
  const subscriptions = await owner.subscriptions();
  for (const { key, subscriptionId } of await owner.licences()) {
    const { items } = subscriptions.find(({ id }) => id === subscriptionId);
    expect(items).toMatchObject([{ keyEndings: [key.slice(-5)] }]);
  }
});
