import { expect, jest, test } from '@jest/globals';
import { dayMs } from '../../platform/time';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';

const t = useShop();
const renewal = 'subscription_recurring';

async function subscribe(quantity) {
  const subscription = await subscribeTo(t, quantity);
  const preview = async () => (await subscription.post('annual-preview')).body;
  const confirm = async (shown) =>
    (await subscription.post('annual', shown ?? (await preview()))).body;
  return { ...subscription, preview, confirm };
}

function failAtCharge(mode) {
  const { subscriptions: gateway } = t.shop.paddle;
  const charge = gateway.chargeForItems;
  const spy = jest.spyOn(gateway, 'chargeForItems').mockImplementation(async (...args) => {
    spy.mockRestore();
    await t.control('faults', { service: 'paddle', mode, times: 1 });
    return charge.apply(gateway, args);
  });
}

const daysUntil = (date) => Math.round((Date.parse(date) - t.shop.now()) / dayMs);
const day = (date) => date.slice(0, 10);

test('a switch charges the year less the rest of the month, keeps the keys, and renews as announced', async () => {
  const { owner, id, preview, confirm, charges, billed } = await subscribe(12);
  const before = await owner.licences();
  await t.advance(10);
  const shown = await preview();
  expect(shown).toMatchObject({
    items: [{ product: products.annualTrainer, quantity: 12, unitAmount: 45_000 }],
    monthlyAmount: 54_000,
    nextPayment: { amount: 540_000 },
  });
  expect(shown.credit / 54_000).toBeCloseTo(0.66, 1);
  expect(await charges()).toEqual([]);

  await t.advance(10 / 1440);
  const { status, subscription } = await confirm(shown);
  expect([status, subscription.interval, await billed()]).toEqual(['done', 'annual', '12 × 45000']);
  const [charge] = await charges();
  expect(charge).toBeGreaterThan(shown.dueNow);
  expect(charge).toBeLessThanOrEqual(shown.dueAtMost);
  const { date, amount } = subscription.nextPayment;
  expect([[365, 366].includes(daysUntil(date)), amount]).toEqual([true, 540_000]);
  expect(await owner.licences()).toMatchObject(
    before.map(({ key }) => ({ key, product: products.annualTrainer, paidUntil: date })),
  );
  expect((await owner.mail()).at(-1).subject).toBe('Your subscription is now annual');

  await t.runJobs();
  await t.advance(367);
  expect(await charges(renewal)).toEqual([540_000]);
  expect(daysUntil((await owner.licences())[0].paidUntil)).toBeGreaterThan(360);
  expect(await t.backlog('doubtful-payments')).toEqual([]);
  await t.control(`subscriptions/${id}/cancel`);
});

test('support that was bought early keeps its lead', async () => {
  const owner = await t.customer();
  const suite = await owner.buy({ product: products.suite, quantity: 1 });
  await owner.ask(`POST /api/subscriptions/${suite.subscriptionId}/stop`, {});
  const [{ id, paidUntil }] = await owner.licences();
  const { subscriptionId } = await owner.buy({
    product: products.monthlySupport,
    licenceIds: [id],
  });
  const path = `POST /api/subscriptions/${subscriptionId}/annual`;
  const { subscription } = await owner.ask(path, await owner.ask(`${path}-preview`));
  expect(subscription.nextPayment.amount).toBe(12_000);
  const [licence] = await owner.licences();
  expect(licence.product).toBe(products.suite);
  expect(Math.abs(daysUntil(licence.paidUntil) - daysUntil(paidUntil) - 365)).toBeLessThan(4);
});

test('stopped seats run out their month, and cannot be resumed into the year', async () => {
  const { owner, ids, post, preview, confirm, billed } = await subscribe(3);
  const licenceIds = [ids[0]];
  await post('stop', { licenceIds });
  expect(await preview()).toMatchObject({ stopped: 1, items: [{ quantity: 2 }] });
  await confirm();
  expect((await post('resume', { licenceIds })).status).toBe(404);
  expect(await billed()).toBe('2 × 49900');
  expect((await owner.licences()).map((one) => daysUntil(one.paidUntil) > 31)).toEqual([
    false,
    true,
    true,
  ]);
});

test('a preview that no longer holds is refused, and a new one works', async () => {
  const { ids, post, preview, confirm, charges } = await subscribe(3);
  await post('stop', { licenceIds: [ids[0]] });
  const shown = await preview();
  await post('resume', { licenceIds: [ids[0]] });
  await post('stop', { licenceIds: [ids[1]] });
  expect((await confirm(shown)).code).toBe('plan-changed');
  const yesterdays = await preview();
  await t.advance(1);
  expect((await confirm(yesterdays)).code).toBe('amount-changed');
  expect(await charges()).toEqual([]);
  expect((await confirm()).status).toBe('done');
});

test('a double click and a later repeat charge once', async () => {
  const { preview, confirm, charges } = await subscribe(1);
  const shown = await preview();
  const answers = [...(await Promise.all([confirm(shown), confirm(shown)])), await confirm(shown)];
  expect(answers.map(({ status }) => status)).toEqual(['done', 'done', 'done']);
  expect(await charges()).toHaveLength(1);
  expect((await preview()).code).toBe('already-annual');
});

test('a declined card leaves it monthly, and does not block the next try', async () => {
  const { owner, id, confirm, billed } = await subscribe(1);
  const before = await owner.licences();
  await t.control(`subscriptions/${id}/card`, { declines: true });
  expect((await confirm()).code).toBe('card-declined');
  expect([await owner.licences(), await billed()]).toEqual([before, '1 × 4999']);
  await t.control(`subscriptions/${id}/card`, { declines: false });
  expect((await confirm()).status).toBe('done');
});

test('a switch of which the shop hears nothing is not set back, and follows with its payment', async () => {
  const { owner, confirm, billed, charges, setSeats } = await subscribe(2);
  await t.control('webhooks', { mode: 'drop' });
  const silence = jest.spyOn(t.shop.paddle, 'eventsAfter');
  silence.mockResolvedValue({ events: [], hasMore: false });
  failAtCharge('lost-reply');
  expect((await confirm()).status).toBe('pending');
  await t.shop.db
    .updateTable('annualSwitches')
    .set({ createdAt: new Date(0) })
    .execute();
  await t.skipWaits();
  await t.runJobs();
  expect(await billed()).toBe('2 × 49900');
  expect((await setSeats(3)).preview.code).toBe('change-in-progress');

  silence.mockRestore();
  await t.runJobs();
  expect(daysUntil((await owner.licences())[1].paidUntil)).toBeGreaterThan(360);
  expect([await billed(), (await charges()).length]).toEqual(['2 × 49900', 1]);
  expect(await t.backlog('stuck-subscriptions')).toEqual([]);
});

test('a switch that never reached Paddle is given up, and the owner told', async () => {
  const { owner, confirm, charges } = await subscribe(1);
  failAtCharge('down');
  expect((await confirm()).status).toBe('pending');
  await t.shop.db
    .updateTable('annualSwitches')
    .set({ createdAt: new Date(0) })
    .execute();
  await t.skipWaits();
  await t.runJobs();
  expect((await owner.mail()).at(-1).subject).toBe('Your subscription is still monthly');
  expect([(await confirm()).status, (await charges()).length]).toEqual(['done', 1]);
});

test('the refund of a switch leaves the month that was paid, and nothing renews', async () => {
  const { owner, confirm, increases, statuses, charges } = await subscribe(2);
  const [{ paidUntil }] = await owner.licences();
  await confirm();
  await t.control(`transactions/${(await increases())[0]}/refund`);
  await t.runJobs();
  expect(await owner.licences()).toMatchObject(
    Array(2).fill({ status: 'active', paidUntil, renews: false }),
  );
  expect(await t.backlog('unmatched-refunds')).toEqual([]);
  await t.advance(370);
  expect([await statuses(), await charges(renewal)]).toEqual([['expired', 'expired'], []]);
});

test('the refund of the month before a switch leaves the year, and is listed', async () => {
  const { owner, confirm, transactionId } = await subscribe(1);
  const { subscription } = await confirm();
  const { id } = await t.control(`transactions/${transactionId}/refund`);
  await t.runJobs();
  const [{ status, paidUntil }] = await owner.licences();
  expect([status, day(paidUntil)]).toEqual(['active', day(subscription.nextPayment.date)]);
  expect(await t.backlog('unmatched-refunds')).toMatchObject([{ id }]);
});

test('a stopped, overdue or disputed subscription cannot switch', async () => {
  const [stopped, overdue, disputed] = [await subscribe(1), await subscribe(1), await subscribe(1)];
  await stopped.post('stop');
  expect((await stopped.preview()).code).toBe('subscription-ending');
  await t.control(`transactions/${disputed.transactionId}/chargeback`);
  expect((await disputed.preview()).code).toBe('month-not-paid');
  await t.control(`subscriptions/${overdue.id}/card`, { declines: true });
  await t.advance(32);
  expect((await overdue.preview()).code).toBe('payment-overdue');
});

test('dialogs that were opened before a switch are refused as out of date', async () => {
  const { owner, post, put } = await subscribeTo(t, 2);
  const product = products.trainer;
  const { dueNow, fingerprint } = (await post('seat-preview', { product, seats: 3 })).body;
  await post('annual', (await post('annual-preview')).body);

  expect((await put({ seats: 3, dueNow, fingerprint })).body.code).toBe('plan-changed');
  const assigned = await owner.call('POST /api/seat-assignments', {
    product,
    students: [{ email: 'ann@example.com' }],
    shown: { seatsInUse: 0, seatsEnding: 0 },
  });
  expect(assigned.body.code).toBe('out-of-date');
});

test('seats added after a switch are priced by the year', async () => {
  const { confirm, setSeats, billed } = await subscribe(1);
  await confirm();
  const { preview } = await setSeats(2, { product: products.annualTrainer });
  expect([preview.dueNow, await billed()]).toEqual([49_900, '2 × 49900']);
});
