import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { sql } from 'kysely';
import { products } from '../../testing/test-customer';
import { invoiceFor } from '../../testing/test-invoice';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';
import { PaddleRefusal } from '../../vendors/paddle/errors';
import { explainRefusal } from './refusals';

const t = useShop();
const operator = new TestOperator(t);
afterEach(async () => {
  jest.restoreAllMocks();
  await t.control('account', { creditsUnbilled: true });
});

const listed = async (list) => (await t.backlog(list)).map(({ id }) => id);
const paidUntil = async ({ owner }) => (await owner.licences())[0].paidUntil;

async function catchUp(days = 0) {
  await t.advance(days);
  await t.skipWaits();
  await t.runJobs();
}

describe('when Paddle gives no credit for items that were changed without billing', () => {
  async function afterAReduction() {
    await t.control('account', { creditsUnbilled: false });
    const subscription = await subscribeTo(t, 3);
    await subscription.setSeats(2);
    return subscription;
  }

  test('nothing is charged twice, and the change works after the renewal', async () => {
    const { post, put, setSeats, charges, statuses } = await afterAReduction();
    const wanted = { product: products.trainer, seats: 4 };
    expect((await post('seat-preview', wanted)).body.code).toBe('no-credit');
    expect((await put({ seats: 4, dueNow: 100_000 })).body.code).toBe('no-credit');
    expect((await post('annual-preview')).body.code).toBe('no-credit');
    expect(await charges()).toEqual([]);

    await catchUp(32);
    expect((await setSeats(4)).body.status).toBe('done');
    expect((await statuses()).filter((status) => status === 'active')).toHaveLength(4);
  });

  test('a charge that its preview did not foretell gives the seats, and is listed', async () => {
    await t.control('account', { creditsUnbilled: false });
    const { id, setSeats, statuses, increases } = await subscribeTo(t, 2);
    const { subscriptions: gateway } = t.shop.paddle;
    const charge = gateway.chargeForItems.bind(gateway);
    jest.spyOn(gateway, 'chargeForItems').mockImplementation(async (_, [item]) => {
      for (const quantity of [1, 2]) await gateway.setItems(id, [{ ...item, quantity }]);
      return charge(id, [item]);
    });
    expect((await setSeats(3)).body.status).toBe('done');
    expect(await statuses()).toHaveLength(3);
    expect(await t.backlog('doubtful-payments')).toMatchObject([
      { id: (await increases())[0], reason: expect.stringContaining('no credit') },
    ]);
  });
});

describe('a change that Paddle makes and never bills', () => {
  async function neverBilled() {
    const subscription = await subscribeTo(t, 1);
    const { subscriptions: gateway } = t.shop.paddle;
    jest
      .spyOn(gateway, 'chargeForItems')
      .mockImplementation((...args) => gateway.setItems(...args));
    expect((await subscription.setSeats(2)).body.status).toBe('pending');
    const before = await paidUntil(subscription);
    await catchUp(32);
    expect(await paidUntil(subscription)).toBe(before);
    expect(await listed('stuck-subscriptions')).toContain(subscription.id);
    return { ...subscription, before };
  }

  async function expectGivenUp(subscription) {
    const { id, before, billed, owner } = subscription;
    expect((await paidUntil(subscription)) > before).toBe(true);
    expect([await billed(), await subscription.statuses()]).toEqual(['1 × 4999', ['active']]);
    expect(await listed('stuck-subscriptions')).not.toContain(id);
    const subjects = (await owner.mail()).map(({ subject }) => subject);
    expect(subjects).toContain('Your change was not confirmed');
  }

  test('is given up after six hours, and the renewal that waited is applied', async () => {
    const subscription = await neverBilled();
    await sql`update seat_changes set created_at = now() - interval '7 hours'`.execute(t.shop.db);
    await catchUp();
    await expectGivenUp(subscription);
  });

  test('can be given up by the operator, once', async () => {
    const subscription = await neverBilled();
    const item = { action: 'dismiss', list: 'stuck-subscriptions', id: subscription.id };
    await operator.ask('settlements', item);
    await expectGivenUp(subscription);
    expect(await operator.refusal('settlements', item)).toBe('not-found');
  });
});

test('unpaid seats of an adopted subscription by invoice do not hold up its renewal', async () => {
  const invoiced = await invoiceFor(t);
  await invoiced.pay(invoiced.id);
  // An adopted subscription has no order.
  await sql`update subscriptions set order_id = null where id = ${invoiced.subscriptionId}`.execute(
    t.shop.db,
  );
  expect((await invoiced.addSeats(14)).body.status).toBe('pending');
  await invoiced.latest();
  const before = await paidUntil(invoiced);
  await catchUp(367);
  const [renewal] = await t.paddle(
    `GET /transactions?subscription_id=${invoiced.subscriptionId}&origin=subscription_recurring`,
  );
  await invoiced.pay(renewal.id);
  expect((await paidUntil(invoiced)) > before).toBe(true);
  expect(await invoiced.statuses()).toEqual(Array(10).fill('active'));
});

describe('a refusal by Paddle', () => {
  test.each([
    ['credit_creation_against_processing_transaction', /try again/i],
    ['locked_processing', /try again/i],
    ['immediate_charge_24_hour_limit_exceeded', /try again tomorrow/],
    ['locked_pending_changes', /contact support/],
    ['credit_creation_against_uncompleted_transaction_not_allowed', /contact support/],
  ])('%s says whether waiting helps', (code, advice) => {
    expect(explainRefusal(new PaddleRefusal(`subscription_${code}`, '')).message).toMatch(advice);
  });

  test('for a pending refund passes once that is decided', async () => {
    const { transactionId, setSeats } = await subscribeTo(t, 1);
    const path = `transactions/${transactionId}/refund`;
    const refund = await t.control(path, { status: 'pending_approval' });
    expect((await setSeats(2)).body.code).toBe('refund-pending');
    await t.control(`adjustments/${refund.id}/reject`);
    expect((await setSeats(2)).body.status).toBe('done');
  });

  test('for the 21st charge in an hour passes after that hour', async () => {
    const { id, setSeats } = await subscribeTo(t, 1);
    const { items } = await t.paddle(`GET /subscriptions/${id}`);
    await t.control('webhooks', { mode: 'drop' });
    for (let charge = 1; charge <= 20; charge++) {
      await t.paddle(`PATCH /subscriptions/${id}`, {
        items: [{ price_id: items[0].price.id, quantity: 1 + (charge % 2) }],
        proration_billing_mode: 'prorated_immediately',
      });
    }
    await t.runJobs();
    expect((await setSeats(2)).body.code).toBe('too-many-this-hour');
    await t.control('webhooks', { mode: 'normal' });
    await catchUp(0.05);
    expect((await setSeats(2)).body.status).toBe('done');
  });
});

describe('a pause that is scheduled at Paddle', () => {
  async function pausing() {
    const subscription = await subscribeTo(t, 2);
    await t.control(`subscriptions/${subscription.id}/pause`);
    await t.runJobs();
    return { ...subscription, shown: async () => (await subscription.owner.subscriptions())[0] };
  }

  test('announces no payment, takes no more seats, and gives no grace', async () => {
    const subscription = await pausing();
    const { owner, shown, put, statuses, renewals } = subscription;
    const pausesAt = await paidUntil(subscription);
    expect(await shown()).toMatchObject({ status: 'active', nextPayment: null, pausesAt });
    expect((await owner.licences())[0].renews).toBe(false);
    expect((await put({ seats: 3, dueNow: 4999 })).body.code).toBe('pause-scheduled');

    await catchUp(32);
    expect(await shown()).toMatchObject({ status: 'paused', pausesAt: null });
    expect([await statuses(), await renewals()]).toEqual([['expired', 'expired'], []]);
  });

  test('does not keep the owner from cancelling', async () => {
    const { post, shown } = await pausing();
    expect((await post('stop')).status).toBe(200);
    expect(await shown()).toMatchObject({ status: 'ending', pausesAt: null });
  });
});

test('an overdue invoice, of which Paddle gives no document, points to the mailed copy', async () => {
  const { owner, id } = await invoiceFor(t);
  await catchUp(31);
  expect((await owner.call(`GET /api/invoices/${id}`)).body.code).toBe('invoice-overdue');
});
