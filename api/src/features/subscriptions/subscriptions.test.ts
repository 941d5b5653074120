import { createServer } from 'node:http';
import { describe, expect, jest, test } from '@jest/globals';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { unlinkLicences } from '../../domain/subscriptions/links';
import { products } from '../../testing/test-customer';
import { listen, useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';
import { PaddleGateway } from '../../vendors/paddle/gateway';

const t = useShop();
const product = products.trainer;

const subscribe = (quantity) => subscribeTo(t, quantity);

describe('renewal', () => {
  test('a stopped subscription runs to its end, and cannot come back after it', async () => {
    const { owner, post, statuses } = await subscribe(1);
    const [{ paidUntil }] = await owner.licences();
    const ending = { status: 'ending', nextPayment: null, endsAt: paidUntil };
    expect((await post('stop')).body).toMatchObject(ending);
    expect((await post('stop')).body).toMatchObject(ending);
    expect((await post('resume')).body).toMatchObject({
      status: 'active',
      nextPayment: { date: paidUntil, amount: 4999 },
    });
    await post('stop');
    expect(await statuses()).toEqual(['active']);
    await t.advance(32);
    expect(await statuses()).toEqual(['expired']);
    expect((await post('resume')).body.code).toBe('subscription-cancelled');
  });

  test('one stopped seat moves the rest to their tier, and is left out of the renewal', async () => {
    const { post, ids, billed, charges, statuses } = await subscribe(10);
    const licenceIds = [ids[0]];
    expect((await post('stop', { licenceIds })).body).toMatchObject({
      nextPayment: { amount: 9 * 4999 },
      items: [{ quantity: 9, stopped: 1, unitAmount: 4999 }],
    });
    await post('resume', { licenceIds });
    expect(await billed()).toBe('10 × 4500');
    await post('stop', { licenceIds });
    await post('stop');
    await post('resume');
    expect([await billed(), await charges()]).toEqual(['9 × 4999', []]);

    await t.advance(32);
    expect(await statuses()).toEqual(['expired', ...Array(9).fill('active')]);
    expect((await post('resume', { licenceIds })).body.code).toBe('renewal-missed');
  });

  test('stopping the last licence ends the subscription, and resuming one renews only that', async () => {
    const { post, ids, billed } = await subscribe(2);
    expect((await post('stop', { licenceIds: ids })).body.status).toBe('ending');
    expect((await post('resume', { licenceIds: [ids[1]] })).body.status).toBe('active');
    expect(await billed()).toBe('1 × 4999');
  });

  test('a resume of one licence that fails halfway does not renew the others', async () => {
    const { post, ids, billed } = await subscribe(3);
    await post('stop');
    const { subscriptions: gateway } = t.shop.paddle;
    const undo = gateway.undoCancel;
    jest.spyOn(gateway, 'undoCancel').mockImplementationOnce(async (id) => {
      await t.control('faults', { service: 'paddle', mode: 'lost-reply', times: 1 });
      return undo.call(gateway, id);
    });
    expect((await post('resume', { licenceIds: [ids[1]] })).status).toBe(503);
    await t.skipWaits();
    await t.runJobs();
    expect(await billed()).toBe('1 × 4999');
  });

  test('an unlinked licence is taken off the bill, also after an outage', async () => {
    const { ids, billed, id } = await subscribe(3);
    await t.runJobs();
    await withCustomerLock(t.shop.db, [], (tx) => unlinkLicences(tx, [ids[0]], t.shop.now()));
    await t.control('faults', { service: 'paddle', mode: 'down' });
    await t.shop.jobs.run('subscriptions');
    expect(await t.backlog('stuck-subscriptions')).toMatchObject([{ id }]);
    await t.control('faults', { service: 'paddle', mode: 'normal' });
    await t.skipWaits();
    await t.runJobs();
    expect([await billed(), await t.backlog('stuck-subscriptions')]).toEqual(['2 × 4999', []]);
  });

  test('a failed renewal gives 14 days of grace, and a new card pays it', async () => {
    const { owner, id, post, statuses, setSeats } = await subscribe(1);
    const [{ paidUntil }] = await owner.licences();
    await t.control(`subscriptions/${id}/card`, { declines: true });
    await t.advance(35);
    expect(await owner.licences()).toMatchObject([{ status: 'active', paidUntil }]);
    const graceEndsAt = new Date(Date.parse(paidUntil) + 14 * 86_400_000).toISOString();
    expect((await owner.ask('GET /api/attention')).items).toMatchObject([
      { kind: 'payment-failed', subscriptionId: id, graceEndsAt },
    ]);
    expect((await setSeats(2)).preview.code).toBe('payment-overdue');
    await t.advance(11);
    expect(await statuses()).toEqual(['expired']);

    await owner.pay((await post('card-update')).body);
    expect(await statuses()).toEqual(['active']);
    expect((await owner.ask('GET /api/attention')).items).toEqual([]);
  });

  test('an overdue subscription can be stopped', async () => {
    const { id, post } = await subscribe(1);
    await t.control(`subscriptions/${id}/card`, { declines: true });
    await t.advance(32);
    expect((await post('stop')).body.status).toBe('cancelled');
  });

  test('a change just before the renewal is refused in plain words, and changes nothing', async () => {
    const { owner, post, ids } = await subscribe(2);
    const before = await owner.licences();
    await t.advance((Date.parse(before[0].paidUntil) - t.shop.now() - 600_000) / 86_400_000);
    expect(await post('stop', { licenceIds: [ids[0]] })).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining('renewing just now') },
    });
    expect(await owner.licences()).toEqual(before);
  });

  test('a renewal for a quantity set in Paddle’s dashboard is listed for the operator', async () => {
    const { id, statuses } = await subscribe(2);
    const { items } = await t.paddle(`GET /subscriptions/${id}`);
    await t.paddle(`PATCH /subscriptions/${id}`, {
      items: [{ price_id: items[0].price.id, quantity: 1 }],
      proration_billing_mode: 'do_not_bill',
    });
    await t.advance(46);
    expect((await statuses()).sort()).toEqual(['active', 'expired']);
    expect(await t.backlog('doubtful-payments')).toMatchObject([{ subscriptionId: id }]);
    await t.control(`subscriptions/${id}/cancel`);
  });

  test('another customer finds neither the subscription nor its licences', async () => {
    const [mine, theirs] = [await subscribe(1), await subscribe(2)];
    const seats = { product, seats: 3, dueNow: 99_999 };
    const answers = [
      ...['stop', 'resume', 'card-update'].map((name) =>
        mine.owner.call(`POST /api/subscriptions/${theirs.id}/${name}`, {}),
      ),
      mine.owner.call(`POST /api/subscriptions/${theirs.id}/seat-preview`, seats),
      mine.owner.call(`PUT /api/subscriptions/${theirs.id}/seats`, seats),
      mine.post('stop', { licenceIds: theirs.ids }),
    ];
    for (const { status } of await Promise.all(answers)) expect(status).toBe(404);
    const { licences } = await mine.owner.ask(`GET /api/licences?subscriptionId=${theirs.id}`);
    expect(licences).toEqual([]);
  });
});

describe('seats', () => {
  test('9 raised to 12 are charged as previewed, once, at the tier price', async () => {
    const { owner, setSeats, put, billed, charges } = await subscribe(9);
    await t.advance(10);
    const { body: refusal } = await put({ seats: 12, dueNow: 100 });
    expect(refusal.code).toBe('amount-changed');
    const { preview, body } = await setSeats(12);
    expect(preview).toMatchObject({
      newSeats: 3,
      unitAmount: 4500,
      nextPayment: { amount: 54_000 },
    });
    expect(preview.dueNow / (54_000 - 44_991)).toBeCloseTo(0.66, 1);
    expect(body).toMatchObject({ status: 'done', subscription: { items: [{ quantity: 12 }] } });

    await Promise.all([1, 2].map(() => put({ seats: 12, dueNow: preview.dueNow })));
    const [charge, ...more] = await charges();
    expect([charge / preview.dueNow, more]).toEqual([expect.closeTo(1, 3), []]);
    expect(await billed()).toBe('12 × 4500');
    const licences = await owner.licences();
    expect(new Set(licences.map(({ paidUntil }) => paidUntil)).size).toBe(1);
    expect((await owner.mail())[1].text).toContain(licences[11].key);
  });

  test('simultaneous increases charge once', async () => {
    const { put, charges, statuses } = await subscribe(1);
    await Promise.all([1, 2, 3].map(() => put({ seats: 2, dueNow: 4999 })));
    expect([(await charges()).length, await statuses()]).toEqual([1, ['active', 'active']]);
  });

  test.each([
    [9, 10, '10 × 4500'],
    [46, 50, '50 × 4000'],
  ])('%d raised to %d cost nothing now, and fall with the purchase', async (from, to, items) => {
    const { setSeats, billed, charges, statuses, transactionId } = await subscribe(from);
    expect((await setSeats(to)).preview.dueNow).toBe(0);
    expect([await billed(), await charges()]).toEqual([items, []]);
    expect(await statuses()).toEqual(Array(to).fill('active'));
    await t.control(`transactions/${transactionId}/refund`);
    await t.runJobs();
    expect(await statuses()).toEqual(Array(to).fill('revoked'));
  });

  test.each([
    ['refund', 'revoked', '1 × 4999'],
    ['chargeback', 'suspended', '55 × 4000'],
  ])(
    'free seats fall with the %s of the increase that earned them',
    async (undo, status, items) => {
      const { setSeats, increases, statuses, billed } = await subscribe(1);
      await setSeats(49);
      expect((await setSeats(55)).preview.dueNow).toBe(0);
      await t.control(`transactions/${(await increases())[0]}/${undo}`);
      await t.runJobs();
      expect(await statuses()).toEqual(['active', ...Array(54).fill(status)]);
      expect(await billed()).toBe(items);
    },
  );

  test('the refund of seats that made later ones cheaper is listed for the operator', async () => {
    const { setSeats, increases } = await subscribe(1);
    await setSeats(49);
    await setSeats(56);
    const { id } = await t.control(`transactions/${(await increases())[0]}/refund`);
    await t.runJobs();
    expect(await t.backlog('unmatched-refunds')).toMatchObject([{ id }]);
  });

  test('removed seats bill nothing, run to their date, and come back free', async () => {
    const { owner, ids, setSeats, billed, charges } = await subscribe(4);
    await setSeats(2, { removeLicenceIds: ids.slice(0, 2) });
    expect((await owner.licences()).map(({ renews, status }) => [renews, status])).toEqual(
      [false, false, true, true].map((renews) => [renews, 'active']),
    );
    expect([await billed(), await charges()]).toEqual(['2 × 4999', []]);

    const { preview } = await setSeats(5);
    expect(preview).toMatchObject({ resumedSeats: 2, newSeats: 1, dueNow: 4999 });
    expect([await billed(), await charges()]).toEqual(['5 × 4999', [4999]]);
    expect(await owner.licences()).toHaveLength(5);
  });

  test('are charged for even while Paddle still lists seats that have left', async () => {
    const { ids, setSeats, charges } = await subscribe(4);
    await withCustomerLock(t.shop.db, [], (tx) => unlinkLicences(tx, ids.slice(2), t.shop.now()));
    expect((await setSeats(3)).preview.dueNow).toBe(4999);
    expect(await charges()).toEqual([4999]);
  });

  test('a renewal that overtakes the payment for new seats still extends them', async () => {
    const { owner, id, setSeats, statuses } = await subscribe(1);
    await t.control('webhooks', { mode: 'drop' });
    const silence = jest.spyOn(t.shop.paddle, 'eventsAfter');
    silence.mockResolvedValue({ events: [], hasMore: false });
    expect((await setSeats(2)).body.status).toBe('pending');
    await t.control('webhooks', { mode: 'normal' });
    await t.advance(46);
    silence.mockRestore();

    await t.runJobs();
    expect(await statuses()).toEqual(['active', 'active']);
    expect((await owner.subscriptions())[0]).toMatchObject({ id, items: [{ quantity: 2 }] });
  });

  test('a declined card adds none, and does not block the next try', async () => {
    const { id, setSeats, statuses } = await subscribe(1);
    await t.control(`subscriptions/${id}/card`, { declines: true });
    expect((await setSeats(2)).body.code).toBe('card-declined');
    expect(await statuses()).toHaveLength(1);
    await t.control(`subscriptions/${id}/card`, { declines: false });
    expect((await setSeats(2)).body.status).toBe('done');
  });

  describe('when Paddle fails at the moment of the charge', () => {
    async function chargeMeeting(mode, subscription, seats = 2) {
      const { subscriptions: gateway } = t.shop.paddle;
      const charge = gateway.chargeForItems;
      gateway.chargeForItems = async (...args) => {
        await t.control('faults', { service: 'paddle', mode, times: 1 });
        return charge.apply(gateway, args);
      };
      return subscription.setSeats(seats).finally(() => (gateway.chargeForItems = charge));
    }

    test('a charge whose answer and webhook are lost is not repeated, and gives its seat', async () => {
      const subscription = await subscribe(1);
      await t.control('webhooks', { mode: 'drop' });
      expect((await chargeMeeting('lost-reply', subscription)).body.status).toBe('done');
      expect(await subscription.charges()).toHaveLength(1);
      expect(await subscription.statuses()).toHaveLength(2);
    });

    test('one that never arrived blocks others only until it is given up', async () => {
      const subscription = await subscribe(1);
      expect((await chargeMeeting('down', subscription)).body.status).toBe('pending');
      expect((await subscription.put({ seats: 2, dueNow: 4999 })).body.code).toBe(
        'change-in-progress',
      );

      await t.shop.db
        .updateTable('seatChanges')
        .set({ createdAt: new Date(0) })
        .execute();
      await t.skipWaits();
      await t.runJobs();
      expect((await subscription.owner.mail()).at(-1).subject).toBe('Your seats were not added');
      expect((await subscription.setSeats(2)).body.status).toBe('done');
      expect(await subscription.charges()).toHaveLength(1);
    });

    test('one that certainly did not arrive is a 503, and can be tried again at once', async () => {
      const { setSeats } = await subscribe(1);
      const refusing = createServer();
      const apiUrl = await listen(refusing);
      await new Promise((closed) => refusing.close(closed));
      const unreachable = new PaddleGateway({ ...t.options.paddle, apiUrl });
      const limited = new PaddleGateway(t.options.paddle);
      jest
        .spyOn(t.shop.paddle.subscriptions, 'chargeForItems')
        .mockImplementationOnce((...args) => unreachable.subscriptions.chargeForItems(...args))
        .mockImplementationOnce(async (...args) => {
          await t.control('faults', { service: 'paddle', mode: 'busy', seconds: 60, times: 1 });
          return limited.subscriptions.chargeForItems(...args);
        });
      expect([(await setSeats(2)).status, (await setSeats(2)).status]).toEqual([503, 503]);
      expect((await setSeats(2)).body.status).toBe('done');
    });

    test.each([
      { quantity: 2, minutesLater: 2, seats: 1 },
      { quantity: 8, minutesLater: 120, seats: 1 },
      { quantity: 8, minutesLater: 2, seats: 8 },
    ])(
      '8 seats given up, then $quantity charged $minutesLater minutes on, leave $seats',
      async (given) => {
        const subscription = await subscribe(1);
        const { id } = subscription;
        await chargeMeeting('down', subscription, 8);
        await t.shop.db
          .updateTable('seatChanges')
          .set({ createdAt: new Date(Date.now() - given.minutesLater * 60_000) })
          .where('subscriptionId', '=', id)
          .execute();
        await t.skipWaits();
        await t.runJobs();

        const { items } = await t.paddle(`GET /subscriptions/${id}`);
        await t.paddle(`PATCH /subscriptions/${id}`, {
          items: [{ price_id: items[0].price.id, quantity: given.quantity }],
          proration_billing_mode: 'prorated_immediately',
        });
        await t.runJobs();
        expect(await subscription.statuses()).toHaveLength(given.seats);
        const doubtful = await t.backlog('doubtful-payments');
        expect(doubtful.some((one) => one.subscriptionId === id)).toBe(given.seats === 1);
      },
    );
  });
});
