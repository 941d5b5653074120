import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { products, TestCustomer } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const operator = new TestOperator(t);
const suite = { product: products.suite, quantity: 1 };
const seat = { product: 'win-fms-trainer-b738-personal-annual', quantity: 1 };

/** Buys a Suite and a seat, and gives the seat to a student who activates it. */
async function school(studentName = 'A student') {
  const [owner, student] = [await t.customer(), await t.customer()];
  const order = await owner.buy(suite, seat);
  const [own, held] = await owner.licences();
  const students = [{ email: student.email, name: studentName }];
  await owner.ask('POST /api/seat-assignments', { product: held.product, students });
  await new TestDevice(t, held.key).activate(`Laptop of ${studentName}`);
  return { owner, student, order, own, held };
}

/** Every table in which the text occurs, including any that is added later. */
async function tablesWith(text) {
  const { db } = t.shop;
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`
      select from ${sql.table(name)} as one where strpos(lower(one::text), lower(${text})) > 0 limit 1
    `.execute(db);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

describe('moving an order', () => {
  test('shuts the old address out, and renewals and replays follow the new one', async () => {
    const { owner, student, order, own, held } = await school();
    const heir = await t.customer();
    const moved = await operator.ask('orders/move', { orderId: order.id, email: heir.email });
    expect(moved).toMatchObject({ from: owner.email, seatsReleased: 1, renewalsStopped: 0 });
    await t.advance(370);
    await operator.replay([order.transactionId, order.subscriptionId]);

    const licences = await heir.licences();
    const fresh = { status: 'active', renews: true, holder: null, deviceCount: 0 };
    expect(licences).toMatchObject([fresh, fresh]);
    expect(licences[0].paidUntil > own.paidUntil).toBe(true);
    expect(await heir.subscriptions()).toMatchObject([{ id: order.subscriptionId }]);
    expect((await heir.mail())[0].text).toContain(licences[0].key);
    expect(await owner.licences()).toEqual([]);
    expect(await owner.subscriptions()).toEqual([]);
    expect(JSON.stringify(await owner.mail())).not.toContain(licences[0].key);
    expect((await student.mail()).at(-1).subject).toBe('Your seat has been released');
    expect((await t.call(`GET /api/orders/${order.id}`, { token: order.token })).status).toBe(404);
    expect((await new TestDevice(t, held.key).refresh()).body.code).toBe('unknown-key');
    expect(await operator.find(own.key)).toMatchObject({
      foundBy: 'replaced-key',
      licences: [{ key: licences[0].key, owner: heir.email }],
    });
  });

  test('does not give its new token to a repeat of the first request', async () => {
    const place = () =>
      t.call('POST /api/orders', {
        body: { email: 'typo@example.com', lines: [suite] },
        headers: { 'idempotency-key': 'the-same-request-twice' },
      });
    const { id: orderId } = (await place()).body;
    await operator.ask('orders/move', { orderId, email: 'right@example.com' });
    const again = await place();
    expect(again.status).toBeLessThan(300);
    expect(again.body.id).not.toBe(orderId);
  });

  test('leaves a transferred licence, and stops support that the old address pays for', async () => {
    const [owner, friend] = [await t.customer(), await t.customer()];
    const order = await owner.buy({ ...suite, quantity: 2 });
    const [sold, kept] = await owner.licences();
    const offer = await owner.ask('POST /api/transfers', {
      licenceId: sold.id,
      email: friend.email,
    });
    await friend.ask(`POST /api/transfers/${offer.id}/accept`);
    await owner.ask(`POST /api/subscriptions/${order.subscriptionId}/stop`, {});
    const support = await owner.buy({ product: products.support, licenceIds: [kept.id] });
    const before = await friend.licences();

    const email = 'elsewhere@example.com';
    expect(await operator.refusal('orders/move', { orderId: support.id, email })).toBe(
      'nothing-to-move',
    );
    expect(await operator.ask('orders/move', { orderId: order.id, email })).toMatchObject({
      licences: [{ id: kept.id, renews: false }],
      renewalsStopped: 1,
    });
    expect(await friend.licences()).toEqual(before);
    expect(await operator.refusal('orders/move', { orderId: order.id, email })).toBe(
      'same-address',
    );
  });
});

test("an export has the customer's own data, and no secret or other people's purchases", async () => {
  const { owner, student, order, own, held } = await school('Sam Okafor');
  const data = await operator.ask('customers/export', { email: owner.email });
  expect(data).toMatchObject({
    licences: [{ key: own.key }, { holder: student.email }],
    orders: [{ id: order.id }],
    payments: [{ id: order.transactionId }],
    subscriptions: [{ id: order.subscriptionId }],
    signIns: [{ formerEmails: [] }],
  });
  expect(data.paddleEvents).toContainEqual(
    expect.objectContaining({ event_type: 'transaction.completed' }),
  );
  expect(JSON.stringify(data)).not.toContain(order.token);

  expect(await operator.ask('customers/export', { email: student.email })).toMatchObject({
    heldSeats: [{ key: held.key, holderName: 'Sam Okafor' }],
    devices: [{ name: 'Laptop of Sam Okafor' }],
    licences: [],
    orders: [],
    paddleEvents: [],
  });
  expect(await operator.refusal('customers/export', { email: 'no@example.com' })).toBe('not-found');
});

describe('erasing', () => {
  test('a buyer leaves the address in no table, stops billing, and survives a replay', async () => {
    const { owner, order, own } = await school('Pupil Of-the-erased');
    const { email } = owner;
    await new TestDevice(t, own.key).activate('Cockpit in the attic');
    await owner.ask('POST /api/transfers', { licenceId: own.id, email: 'heir@example.com' });
    const gift = { email: `jo${email}`, product: products.suite };
    await operator.ask('licences/issue', {
      ...gift,
      reason: `${email.toUpperCase()}, for jo${email}`,
    });
    const neighbour = { email: gift.email, revokeLicences: true };
    const mention = { event_id: 'evt_named', event_type: 'customer.updated', data: { email } };
    await t.deliver({ ...mention, occurred_at: new Date().toISOString() });
    expect(await operator.refusal('customers/erase', { email })).toBe('has-licences');
    expect(await owner.licences()).toHaveLength(2);

    const reason = `Request from ${email}.`;
    const erasure = await operator.ask('customers/erase', { email, revokeLicences: true, reason });
    expect((await operator.find(gift.email)).timeline[0].reason).toBe(`[erased], for jo${email}`);
    await operator.ask('customers/erase', neighbour);
    await operator.replay([order.transactionId], { asNew: false });

    for (const text of [email, 'Cockpit in the attic', 'Of-the-erased', order.token]) {
      expect([text, await tablesWith(text)]).toEqual([text, []]);
    }
    const kept = await operator.find(erasure.pseudonym);
    expect(kept).toMatchObject({
      orders: [{ id: order.id, status: 'fulfilled' }],
      licences: [{ status: 'revoked' }, { status: 'revoked' }],
      mail: [],
    });
    expect(kept.timeline).toContainEqual(
      expect.objectContaining({ kind: 'customer-erased', reason: 'Request from [erased].' }),
    );
    const { scheduled_change } = await t.paddle(`GET /subscriptions/${order.subscriptionId}`);
    expect(scheduled_change).toMatchObject({ action: 'cancel' });
  });

  test('takes the address that an order was mistyped with too', async () => {
    const typo = new TestCustomer(t, 'pilto@exmaple.com', '');
    const email = 'pilot-who-mistyped@example.com';
    const abandoned = await typo.order(seat);
    await t.call(`POST /api/orders/${abandoned.id}/cancel`, { token: abandoned.token });
    const order = await typo.buy(suite);
    await t.call('POST /api/key-requests', { body: { email: typo.email } });
    const named = {
      event_id: 'evt_typo',
      event_type: 'customer.created',
      data: { email: typo.email },
    };
    await t.deliver({ ...named, occurred_at: new Date().toISOString() });
    await operator.ask('orders/move', { orderId: order.id, email, reason: `Typed ${typo.email}` });
    await t.runJobs();
    expect((await t.shop.paddle.subscriptions.payer(order.subscriptionId)).email).toBe(email);

    await operator.ask('customers/erase', { email, revokeLicences: true });
    for (const text of [email, typo.email]) expect(await tablesWith(text)).toEqual([]);
  });

  test.each([
    ['has signed in', async (giver) => giver.licences()],
    ['has bought more', async (giver) => giver.buy(seat)],
  ])('leaves the address that an order came from if it %s', async (_, act) => {
    const [giver, { email }] = [await t.customer(), await t.customer()];
    const order = await giver.buy(suite);
    await act(giver);
    await operator.ask('orders/move', { orderId: order.id, email, reason: 'For Kim Vanished' });
    await t.runJobs();
    await operator.ask('customers/erase', { email, revokeLicences: true });
    expect(await tablesWith('Kim Vanished')).toEqual([]);
    expect((await operator.find(giver.email)).mail).not.toEqual([]);
    expect((await t.shop.paddle.subscriptions.payer(order.subscriptionId)).email).toBe(giver.email);
  });

  test('a student gives the seat back to the school, with a new key', async () => {
    const { owner, student, own, held } = await school('Robin Vanishing');
    await operator.ask('customers/erase', { email: student.email });
    for (const text of [student.email, 'Vanishing']) expect(await tablesWith(text)).toEqual([]);
    const licences = await owner.licences();
    expect(licences).toMatchObject([own, { status: 'active', renews: true, holder: null }]);
    expect(licences[1].key).not.toBe(held.key);
  });

  test('waits for an order that may still be paid', async () => {
    const buyer = await t.customer();
    await buyer.order(seat);
    expect(await operator.refusal('customers/erase', { email: buyer.email })).toBe('unsettled');
    await t.advance(2);
    await t.skipWaits();
    await t.runJobs();
    expect(await operator.ask('customers/erase', { email: buyer.email })).toMatchObject({
      orders: 1,
    });
  });
});
