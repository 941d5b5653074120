import { describe, expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';

const t = useShop();
const renewal = 'subscription_recurring';
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const isListed = async (list, id) => (await t.backlog(list)).some((item) => item.id === id);

async function refund(transactionId) {
  const { id } = await t.control(`transactions/${transactionId}/refund`);
  await t.runJobs();
  return id;
}

describe('the refund of a purchase', () => {
  test('leaves seats the month that was paid after it, and is listed until that is refunded too', async () => {
    const { owner, transactionId, renewals, statuses } = await subscribeTo(t, 5);
    await t.advance(32);
    const [{ paidUntil }] = await owner.licences();
    const id = await refund(transactionId);
    expect(await owner.licences()).toMatchObject(
      Array(5).fill({ status: 'active', paidUntil, renews: false }),
    );
    expect(await isListed('unmatched-refunds', id)).toBe(true);

    await refund((await renewals())[0]);
    expect(await statuses()).toEqual(Array(5).fill('revoked'));
    expect(await isListed('unmatched-refunds', id)).toBe(false);
  });

  test('ends the same when it overtakes the news of the renewal', async () => {
    const { transactionId, statuses } = await subscribeTo(t, 2);
    await t.control('webhooks', { mode: 'drop' });
    await t.advance(32);
    await t.control('webhooks', { mode: 'normal' });
    const { id } = await t.control(`transactions/${transactionId}/refund`);
    await t.shop.jobs.run('events');
    expect(await statuses()).toEqual(['revoked', 'revoked']);
    await t.runJobs();
    expect([await statuses(), await isListed('unmatched-refunds', id)]).toEqual([
      ['active', 'active'],
      true,
    ]);
  });

  test.each(['heard', 'unheard'])(
    'that Paddle renews all the same gives nothing, and staff see it (%s)',
    async (news) => {
      const { transactionId, statuses, renewals } = await subscribeTo(t, 1);
      await t.control('webhooks', { mode: 'drop' });
      const { id } = await t.control(`transactions/${transactionId}/refund`);
      if (news === 'heard') await t.shop.jobs.run('recovery');
      await t.advance(32);
      await t.runJobs();
      const [renewalId] = await renewals();
      const listed =
        news === 'heard'
          ? await isListed('doubtful-payments', renewalId)
          : await isListed('unmatched-refunds', id);
      expect([await statuses(), listed]).toEqual([['revoked'], true]);
    },
  );

  test('revokes a Suite, and is listed if a year of support was paid since', async () => {
    const { transactionId, statuses } = await subscribeTo(t, 1, products.suite);
    await t.advance(370);
    const id = await refund(transactionId);
    expect([await statuses(), await isListed('unmatched-refunds', id)]).toEqual([
      ['revoked'],
      true,
    ]);
  });
});

describe('more seats', () => {
  test.each([
    { from: 49, steps: [55], total: 0 },
    { from: 49, steps: [50, 55], total: 0 },
    { from: 49, steps: [60], total: 195_000 },
    { from: 49, steps: [50, 55, 56, 60], total: 195_000 },
    { from: 45, steps: [50, 51], total: 15_000 },
  ])('from $from to $steps cost $total in all', async ({ from, steps, total }) => {
    const { setSeats, charges, billed, statuses } = await subscribeTo(
      t,
      from,
      products.annualTrainer,
    );
    const shown = [];
    for (const seats of steps) shown.push((await setSeats(seats)).preview.dueNow);
    await t.runJobs();
    expect([sum(shown), sum(await charges())]).toEqual([total, total]);
    expect(await billed()).toBe(`${steps.at(-1)} × 40000`);
    expect(await statuses()).toEqual(Array(steps.at(-1)).fill('active'));
  });

  test('that are declined after free ones leave the bill as it was', async () => {
    const { id, setSeats, billed } = await subscribeTo(t, 49);
    await setSeats(50);
    await t.control(`subscriptions/${id}/card`, { declines: true });
    expect((await setSeats(60)).body.code).toBe('card-declined');
    await t.runJobs();
    expect(await billed()).toBe('50 × 4000');
    await t.control(`subscriptions/${id}/cancel`);
  });

  test('are priced from the renewal once one has been paid', async () => {
    const { id, setSeats } = await subscribeTo(t, 49);
    await setSeats(50);
    await t.advance(32);
    expect((await setSeats(55)).preview.dueNow).toBeGreaterThan(15_000);
    await t.control(`subscriptions/${id}/cancel`);
  });
});

describe('a change at Paddle itself', () => {
  test('of the quantity is set back, so the renewal is what the account says', async () => {
    const { owner, id, charges } = await subscribeTo(t, 3);
    await t.runJobs();
    const { items } = await t.paddle(`GET /subscriptions/${id}`);
    await t.paddle(`PATCH /subscriptions/${id}`, {
      items: [{ price_id: items[0].price.id, quantity: 5 }],
      proration_billing_mode: 'do_not_bill',
    });
    await t.runJobs();
    const [{ nextPayment }] = await owner.subscriptions();
    await t.advance(32);
    expect([nextPayment.amount, await charges(renewal)]).toEqual([14_997, [14_997]]);
  });

  test('of the interval is left as it is, and listed', async () => {
    const [{ id, billed }, annual] = [
      await subscribeTo(t, 1),
      await subscribeTo(t, 1, products.annualTrainer),
    ];
    const { items } = await t.paddle(`GET /subscriptions/${annual.id}`);
    await t.paddle(`PATCH /subscriptions/${id}`, {
      items: [{ price_id: items[0].price.id, quantity: 1 }],
      proration_billing_mode: 'prorated_immediately',
    });
    await t.runJobs();
    expect([await billed(), await isListed('stuck-subscriptions', id)]).toEqual([
      '1 × 49900',
      true,
    ]);
  });
});

describe('the subscription of a held order', () => {
  async function hold() {
    const owner = await t.customer();
    const order = await owner.order({ product: products.trainer, quantity: 5 });
    const { items } = await t.paddle(`GET /transactions/${order.transactionId}`);
    await t.paddle(`PATCH /transactions/${order.transactionId}`, {
      items: [{ price_id: items[0].price.id, quantity: 2 }],
    });
    const { subscriptionId: id } = await owner.pay(order);
    await t.runJobs();
    return {
      owner,
      post: async (action, body = {}) =>
        (await owner.call(`POST /api/subscriptions/${id}/${action}`, body)).body,
      renewals: () => t.paddle(`GET /transactions?subscription_id=${id}&origin=${renewal}`),
      async fulfil() {
        await new TestOperator(t).ask('settlements', {
          action: 'fulfil',
          list: 'held-orders',
          id: order.id,
        });
        await t.runJobs();
      },
    };
  }

  test('does not renew, and a late fulfilment still gives the month that was paid', async () => {
    const { owner, post, renewals, fulfil } = await hold();
    expect(await owner.subscriptions()).toMatchObject([{ status: 'ending', nextPayment: null }]);
    expect((await post('resume')).code).toBe('order-held');
    await t.advance(40);
    expect(await renewals()).toEqual([]);
    await fulfil();
    await t.advance(27);
    expect(await owner.licences()).toMatchObject(
      Array(5).fill({ status: 'active', renews: false }),
    );
  });

  test('renews once the order is fulfilled, as its mail says', async () => {
    const { owner, renewals, fulfil } = await hold();
    await fulfil();
    expect((await owner.mail()).at(-1).text).toMatch(/first renewal is on .*€249.95/);
    await t.advance(32);
    expect(await renewals()).toMatchObject([{ details: { totals: { subtotal: '24995' } } }]);
  });

  test('stays stopped after fulfilment if its owner stopped it', async () => {
    const { owner, post, fulfil } = await hold();
    await post('stop');
    await fulfil();
    expect(await owner.subscriptions()).toMatchObject([{ status: 'ending' }]);
  });
});
