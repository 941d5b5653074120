import { describe, expect, test } from '@jest/globals';
import { dayMs } from '../../platform/time';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const operator = new TestOperator(t);
const suite = { product: products.suite, quantity: 1 };

async function purchase(line = suite) {
  const buyer = await t.customer();
  const order = await buyer.buy(line);
  const licences = await buyer.licences();
  return { buyer, order, licences, keys: licences.map(({ key }) => key) };
}

describe('finding', () => {
  test('gives the same purchase for whatever a customer might quote', async () => {
    const { buyer, order, keys } = await purchase();
    await new TestDevice(t, keys[0]).activate();
    await operator.ask('licences/suspend', { keys, reason: 'Key seen on a forum' });
    const { orders } = await buyer.ask('GET /api/orders');

    for (const reference of [
      keys[0].toLowerCase().replaceAll('-', ' '),
      ` ${buyer.email.toUpperCase()}`,
      order.id,
      order.transactionId,
      order.subscriptionId,
      orders[0].invoices[0].number,
    ]) {
      expect(await operator.find(reference)).toMatchObject({
        licences: [{ key: keys[0], owner: buyer.email, status: 'suspended', devices: 1 }],
        orders: [{ id: order.id }],
        subscriptions: [{ id: order.subscriptionId }],
        timeline: [
          { kind: 'order-fulfilled' },
          { kind: 'device-activated' },
          { kind: 'licence-suspended', actor: 'operator', reason: 'Key seen on a forum' },
        ],
        more: false,
      });
    }
    expect(await operator.ask('searches', { reference: order.id, limit: 1 })).toMatchObject({
      timeline: [{ kind: 'licence-suspended' }],
      more: true,
    });
  });

  test.each(['nobody@example.com', 'AAAAA-BBBBB', "%' or true --", crypto.randomUUID()])(
    'says when nothing matches (%#)',
    async (reference) =>
      expect(await operator.refusal('searches', { reference })).toBe('not-found'),
  );
});

test('resent keys go to their present owner, without the revoked ones', async () => {
  const { buyer, order, licences, keys } = await purchase({ ...suite, quantity: 3 });
  const heir = await t.customer();
  const offer = await buyer.ask('POST /api/transfers', {
    licenceId: licences[0].id,
    email: heir.email,
  });
  await heir.ask(`POST /api/transfers/${offer.id}/accept`);
  await operator.ask('licences/revoke', { keys: [keys[1]] });

  expect((await operator.ask('licences/resend', { reference: order.id })).mails).toEqual([
    { to: heir.email, keys: 1 },
    { to: buyer.email, keys: 1 },
  ]);
  const { text } = (await buyer.mail()).at(-1);
  expect(text.match(/\w{5}(-\w{5}){4}/g)).toEqual([keys[2]]);
  expect(await operator.refusal('licences/resend', { reference: keys[1] })).toBe('no-keys');
});

test('an issued licence is mailed and activates, with its add-on and date', async () => {
  const reviewer = await t.customer();
  const gift = { email: reviewer.email, product: products.suite, quantity: 2, addOns: ['hud'] };
  const { licences } = await operator.ask('licences/issue', { ...gift, until: '2090-05-01' });

  const expected = { addOns: ['hud'], paidUntil: '2090-05-01T00:00:00.000Z', renews: false };
  expect(await reviewer.licences()).toMatchObject([expected, expected]);
  expect((await reviewer.mail())[0].text).toContain(licences[1].key);
  expect((await new TestDevice(t, licences[0].key).activate()).status).toBe(200);

  for (const [fault, code] of [
    [{ product: products.support }, 'unknown-product'],
    [{ product: products.trainer }, 'unknown-add-on'],
    [{ until: '2001-01-01' }, 'bad-term'],
    [{ until: '2090-01-01', days: 3 }, 'bad-term'],
    [{ quantity: 5001 }, 'invalid-request'],
    [{ reason: ' ' }, 'invalid-request'],
  ]) {
    expect(await operator.refusal('licences/issue', { ...gift, ...fault })).toBe(code);
  }
  expect(await reviewer.licences()).toHaveLength(2);
});

test('one wrong key changes no licence', async () => {
  const { buyer, keys, licences } = await purchase();
  expect(await operator.refusal('licences/revoke', { keys: [...keys, 'WRONG'] })).toBe('not-found');
  expect(await operator.refusal('licences/revoke', {})).toBe('bad-choice');
  expect(await buyer.licences()).toEqual(licences);
});

test('a suspension outlasts a reversed chargeback, and restoring does not lift a chargeback', async () => {
  const { buyer, order, keys } = await purchase();
  const device = new TestDevice(t, keys[0]);
  await device.activate();
  await operator.ask('licences/suspend', { keys });
  expect((await operator.ask('licences/suspend', { keys })).changed).toBe(0);
  const { id } = await t.control(`transactions/${order.transactionId}/chargeback`);
  await t.control(`adjustments/${id}/reverse`);
  await operator.replay([order.transactionId, order.subscriptionId]);
  expect(await buyer.licences()).toMatchObject([{ status: 'suspended' }]);
  expect((await device.refresh()).status).toBeGreaterThanOrEqual(400);
  await operator.ask('licences/restore', { keys });
  expect((await device.refresh()).status).toBe(200);

  const disputed = await purchase();
  await t.control(`transactions/${disputed.order.transactionId}/chargeback`);
  await t.runJobs();
  expect(await operator.ask('licences/restore', { keys: disputed.keys })).toMatchObject({
    changed: 0,
    licences: [{ status: 'suspended', restriction: null }],
  });
});

test('revoking ends billing, devices and an open transfer, for good', async () => {
  const { buyer, order, keys, licences } = await purchase();
  const device = new TestDevice(t, keys[0]);
  await device.activate();
  await buyer.ask('POST /api/transfers', { licenceId: licences[0].id, email: 'heir@example.com' });
  await operator.ask('licences/revoke', { orderId: order.id });
  await operator.replay([order.transactionId, order.subscriptionId]);

  expect(await buyer.licences()).toMatchObject([
    { status: 'revoked', renews: false, deviceCount: 0, transfer: null },
  ]);
  expect((await device.refresh()).body.code).toContain('revoked');
  const { scheduled_change } = await t.paddle(`GET /subscriptions/${order.subscriptionId}`);
  expect(scheduled_change).toMatchObject({ action: 'cancel' });
  for (const action of ['restore', 'suspend', 'extend']) {
    expect(await operator.refusal(`licences/${action}`, { keys, days: 1 })).toBe('licence-revoked');
  }
});

test('an extension is still there after the next renewal and a replay', async () => {
  const { buyer, order, keys } = await purchase({ product: products.trainer, quantity: 2 });
  await operator.ask('licences/extend', { keys: [keys[0]], days: 10 });
  const ends = async () => (await buyer.licences()).map(({ paidUntil }) => Date.parse(paidUntil));
  const before = await ends();
  expect(before[0] - before[1]).toBe(10 * dayMs);

  await t.advance(32);
  await operator.replay([order.transactionId, order.subscriptionId]);
  const after = await ends();
  expect(after[1]).toBeGreaterThan(before[1]);
  expect(after[0] - after[1]).toBe(10 * dayMs);
  const until = new Date(before[0]).toISOString().slice(0, 10);
  expect(await operator.refusal('licences/extend', { keys, until })).toBe('bad-term');
});

test('an expired seat is extended from today', async () => {
  const gift = { email: 'trial@example.com', product: products.trainer, days: 1 };
  const keys = [(await operator.ask('licences/issue', gift)).licences[0].key];
  await t.advance(10);
  expect((await operator.find(keys[0])).licences).toMatchObject([{ status: 'expired' }]);
  const { licences } = await operator.ask('licences/extend', { keys, days: 2 });
  expect(licences).toMatchObject([{ status: 'active' }]);
});
