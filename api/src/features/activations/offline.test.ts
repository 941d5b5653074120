import { describe, expect, test } from '@jest/globals';
import { createLocalJWKSet, decodeJwt, jwtVerify } from 'jose';
import { addDays } from '../../platform/time';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { invoiceFor } from '../../testing/test-invoice';
import { addMember } from '../../testing/test-members';
import { TestOperator } from '../../testing/test-operator';
import { endIn, TestSchool } from '../../testing/test-school';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const staff = new TestOperator(t);
const product = products.classroom;

const offline = (who, key, deviceId) =>
  who.call('POST /api/activations/offline', { key, deviceId, deviceName: `Lab ${deviceId}` });

async function classroom(...activated) {
  const owner = await t.customer();
  const purchase = await owner.buy({ product, quantity: 1 });
  const seat = async () => (await owner.licences())[0];
  const { id, key, paidUntil } = await seat();
  for (const deviceId of activated) expect((await offline(owner, key, deviceId)).status).toBe(200);
  const devices = async () => (await owner.ask(`GET /api/licences/${id}/devices`)).devices;
  const assign = (who, more) => new TestSchool(owner).assign(who, { product, ...more });
  return { owner, purchase, id, key, paidUntil, seat, devices, assign };
}

describe('a token', () => {
  test('lasts to the end of the paid period, and a repeat takes no second place', async () => {
    const { owner, key, paidUntil, devices } = await classroom('a');
    const { token } = (await offline(owner, key.toLowerCase(), 'a')).body;
    const keys = createLocalJWKSet((await t.call('GET /.well-known/jwks.json')).body);
    const { payload } = await jwtVerify(token, keys);
    expect(payload).toMatchObject({ deviceId: 'a', validUntil: paidUntil, offline: true });
    expect(payload.exp - payload.iat).toBeGreaterThan(364 * 86_400);
    expect(await devices()).toMatchObject([{ name: 'Lab a', keptUntil: paidUntil }]);
    const { entries } = await owner.ask('GET /api/account-history');
    expect(entries.filter(({ what }) => what === 'Activated a seat offline')).toMatchObject([
      { who: owner.email },
    ]);
  });

  test('is for the owner, admins and instructors, and not the holder or a stranger', async () => {
    const { owner, seat, assign } = await classroom();
    const student = await t.customer();
    await assign([student]);
    const { key } = await seat();
    for (const who of [student, await t.customer()]) {
      expect((await offline(who, key, 'a')).body.code).toBe('unknown-key');
    }
    const { inAccount } = await addMember(t, owner, 'instructor');
    expect((await offline(inAccount, key, 'a')).status).toBe(200);
  });

  test('is given only where the catalogue allows it, which without a word is Classroom', async () => {
    const owner = await t.customer();
    const lines = [products.suite, products.annualTrainer, product];
    for (const one of lines) await owner.buy({ product: one, quantity: 1 });
    const keys = (await owner.licences()).map(({ key }) => key);
    const codes = () =>
      Promise.all(keys.map(async (key) => (await offline(owner, key, 'a')).body.code));
    expect(await codes()).toEqual(['offline-not-allowed', 'offline-not-allowed', undefined]);

    const { catalogue } = t.options;
    const edited = structuredClone(catalogue);
    for (const one of edited.products.filter(({ kind }) => kind === 'trainer')) {
      one.terms.offlineActivation = one.licenceType === 'Personal';
    }
    await t.restart({ catalogue: edited });
    expect(await codes()).toEqual(['offline-not-allowed', undefined, 'offline-not-allowed']);
    await t.restart({ catalogue });
  });

  test('ends with the course, and is refused after a refund', async () => {
    const { owner, purchase, seat, assign } = await classroom();
    await assign(1, { className: 'Spring', end: endIn(t, 50) });
    const { key, courseEnd } = await seat();
    expect((await offline(owner, key, 'a')).body.until).toBe(courseEnd.endsAt);
    const preview = await staff.ask(`payments/${purchase.transactionId}/refund-preview`, {});
    expect(preview.consequence.offlineDevices).toBe(1);
    await t.control(`transactions/${purchase.transactionId}/refund`);
    await t.runJobs();
    expect((await offline(owner, key, 'a')).body.code).toBe('licence-revoked');
  });

  test('for a key released ahead of its invoice is short until that is paid', async () => {
    const { owner, id, latest, pay } = await invoiceFor(t, [{ product, quantity: 10 }]);
    await staff.ask(`invoices/${id}/release`, {});
    const [{ key, paidUntil }] = await owner.licences();
    const { token, until } = (await offline(owner, key, 'a')).body;
    expect(until).toBe(addDays(new Date((await latest()).dueAt), 14).toISOString());
    expect(decodeJwt(token).validUntil).toBe(until);
    await t.advance(45);
    expect((await offline(owner, key, 'a')).body.code).toBe('invoice-unpaid');
    await pay(id);
    expect((await offline(owner, key, 'a')).body.until).toBe(paidUntil);
  });
});

describe('a place', () => {
  test('is one of two, however many ask at once, online or offline', async () => {
    const { owner, key, devices } = await classroom();
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, n) =>
        n % 2 ? offline(owner, key, `${n}`) : new TestDevice(t, key, `${n}`).activate(),
      ),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(2);
    expect(await devices()).toHaveLength(2);
  });

  test('is kept through whatever the device or the school does', async () => {
    const { owner, id, key, paidUntil, seat, devices, assign } = await classroom('a', 'b');
    const kept = await devices();
    async function expectKept() {
      const { key: present } = await seat();
      const { code, detail } = (await new TestDevice(t, present, 'c').activate()).body;
      expect([code, detail]).toEqual(['device-limit', expect.stringContaining('only support')]);
      expect((await offline(owner, present, 'c')).body.code).toBe('device-limit');
      expect(await devices()).toMatchObject(
        kept.map((one) => ({ id: one.id, keptUntil: paidUntil, offlineUntil: paidUntil })),
      );
    }

    const device = new TestDevice(t, key, 'a');
    const { exp, iat } = await device.claims();
    expect(exp - iat).toBeGreaterThan(364 * 86_400);
    await device.refresh();
    expect((await device.deactivate()).body.code).toBe('activated-offline');
    const freeing = await owner.call(`DELETE /api/licences/${id}/devices/${kept[1].id}`);
    expect([freeing.status, freeing.body.code]).toEqual([409, 'activated-offline']);
    await expectKept();

    const roster = { text: 'ann@school.example' };
    expect(
      await owner.ask('POST /api/seat-assignments/preview', { product, roster }),
    ).toMatchObject({ seatsInUse: 1, offlineDevices: 2 });
    await assign(1);
    await owner.ask('POST /api/seat-releases', { licenceIds: [id] });
    await expectKept();
    expect((await offline(owner, key, 'a')).body.detail).toContain('was replaced');

    const member = await addMember(t, owner, 'admin');
    await owner.ask(`DELETE /api/members/${member.id}`);
    expect(await owner.ask(`GET /api/members/${member.id}/keys`)).toMatchObject({
      offlineDevices: 2,
    });
    await owner.ask(`POST /api/members/${member.id}/replace-keys`, {});
    await assign(1, { className: 'Spring', end: endIn(t, 1) });
    await t.advance(3);
    await t.runJobs();
    await t.shop.jobs.run('offlineDevices');
    await expectKept();
    const told = (await owner.mail()).filter(({ text }) =>
      text.includes('2 devices were activated'),
    );
    expect(told.map(({ subject }) => subject)).toEqual([
      'Keys of your account were replaced',
      'Spring has ended: 1 seat released',
    ]);
  });

  test('goes with a moved order, and outlasts its holder’s erasure without its name', async () => {
    const { purchase, owner, seat, assign } = await classroom();
    const [student, heir] = [await t.customer(), await t.customer()];
    await assign([student]);
    await offline(owner, (await seat()).key, 'a');
    await staff.ask('customers/erase', { email: student.email });
    await staff.ask('orders/move', { orderId: purchase.id, email: heir.email });
    expect((await heir.mail())[0].text).toContain('One device was activated offline');
    const [{ key }] = await heir.licences();
    expect((await staff.ask('licences/devices', { key })).devices).toMatchObject([
      { name: 'Offline device', keptUntil: expect.any(String) },
    ]);
  });

  test('is freed sooner by staff, with a reason in the audit log', async () => {
    const { owner, key, paidUntil, devices } = await classroom('a', 'b');
    const [{ id }] = await devices();
    await staff.ask('devices/free', { id, reason: 'Burnt out' });
    expect((await offline(owner, key, 'c')).status).toBe(200);
    expect((await staff.ask('audit', { search: 'burnt' })).entries).toMatchObject([
      { kind: 'device-freed', detail: { device: 'Lab a', until: paidUntil } },
    ]);
  });

  test('comes back when its token ends, and a renewal or its grace gives a new token', async () => {
    const [paying, late] = [await classroom('a', 'b'), await classroom('a')];
    const connected = new TestDevice(t, paying.key, 'b');
    await connected.refresh();
    await t.control(`subscriptions/${late.purchase.subscriptionId}/card`, { declines: true });
    await t.advance(367);
    await t.runJobs();

    expect(await paying.devices()).toMatchObject([{ name: 'Lab b', keptUntil: null }]);
    await t.shop.jobs.run('offlineDevices');
    const renewed = await paying.seat();
    expect(renewed.deviceCount).toBe(1);
    expect(renewed.paidUntil > paying.paidUntil).toBe(true);
    expect((await offline(paying.owner, paying.key, 'a')).body.until).toBe(renewed.paidUntil);
    expect((await connected.deactivate()).status).toBe(204);

    const grace = addDays(new Date(late.paidUntil), 14).toISOString();
    expect((await offline(late.owner, late.key, 'a')).body.until).toBe(grace);
  });
});
