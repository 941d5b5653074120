import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { products, TestCustomer } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { usePool } from '../../testing/test-pool';
import { useShop } from '../../testing/test-shop';

const { identity, now, sign } = await usePool();
const t = useShop(() => ({ identity }));
const operator = new TestOperator(t);
const newEmail = () => `${randomUUID()}@example.com`;
const signIn = async (claims) =>
  new TestCustomer(t, claims.email, await sign({ auth_time: now, ...claims }));
const roleOf = async (user) => {
  const { body } = await user.call('GET /api/admin/me');
  return body.role ?? body.code;
};
const audit = async (search) => (await operator.ask('audit', { search })).entries;

async function member(role) {
  const claims = { sub: randomUUID(), email: newEmail() };
  await operator.ask('staff', { email: claims.email, role });
  const user = await signIn(claims);
  expect(await roleOf(user)).toBe(role);
  return Object.assign(user, { claims });
}

test('a role follows its sign-in to a new address, and the old address gives nothing', async () => {
  const { claims } = await member('support');
  expect(await roleOf(await signIn({ email: claims.email }))).toBe('not-staff');

  const moved = await signIn({ ...claims, email: newEmail(), iat: now });
  expect(await roleOf(moved)).toBe('support');
  expect(await roleOf(await signIn({ email: claims.email }))).toBe('not-staff');
  await operator.ask('staff/remove', { email: moved.email });
  expect(await roleOf(moved)).toBe('not-staff');
});

test('an invitation opens only to a verified address, and for 14 days', async () => {
  const email = newEmail();
  await operator.ask('staff', { email: email.toUpperCase(), role: 'owner' });
  expect(await roleOf(await signIn({ email, email_verified: false }))).toBe('not-staff');
  await sql`update staff set added_at = now() - interval '15 days' where invited = ${email}`.execute(
    t.shop.db,
  );
  const late = await signIn({ email });
  expect(await roleOf(late)).toBe('not-staff');
  await operator.ask('staff', { email, role: 'owner' });
  expect(await roleOf(late)).toBe('owner');
});

test.each([
  ['staff', { email: 'new@example.com', role: 'owner' }],
  ['staff/remove', { email: 'new@example.com' }],
  ['tokens', { name: 'script', role: 'owner' }],
  ['customers/erase', { email: 'new@example.com', reason: 'Asked' }],
  ['payments/txn_1/refund', {}],
])('%s needs a sign-in from the last 15 minutes, however new the token', async (path, body) => {
  const { claims } = await member('owner');
  const codeAfter = async (minutes) => {
    const user = await signIn({ ...claims, iat: now, auth_time: Date.now() / 1000 - minutes * 60 });
    expect(await roleOf(user)).toBe('owner');
    return (await user.call(`POST /api/admin/${path}`, body)).body.code;
  };
  expect(await codeAfter(16)).toBe('sign-in-again');
  expect(await codeAfter(14)).not.toBe('sign-in-again');
});

test('staff routes refuse another origin, a trusted one too', async () => {
  const { token } = await member('owner');
  const from = (origin) => t.call('GET /api/admin/me', { token, headers: { origin } });
  expect((await from(t.url)).status).toBe(200);
  for (const origin of ['https://trusted.example', 'https://other.example', 'null']) {
    expect((await from(origin)).body.code).toBe('other-origin');
  }
});

test('an owner cannot give up their role, and of two who remove each other one stays', async () => {
  const [one, other] = [await member('owner'), await member('owner')];
  const remove = (by, { email }) => by.call('POST /api/admin/staff/remove', { email });
  expect((await remove(one, one)).body.code).toBe('own-role');
  await Promise.all([remove(one, other), remove(other, one)]);
  expect([await roleOf(one), await roleOf(other)].sort()).toEqual(['not-staff', 'owner']);
});

test('support changes the licences of one customer at a time, and its token does too', async () => {
  const keys = [];
  for (const email of [newEmail(), newEmail()]) {
    const { licences } = await operator.ask('licences/issue', { email, product: products.suite });
    keys.push(licences[0].key);
  }
  const { token } = await operator.ask('tokens', { name: 'help-desk', role: 'support' });
  for (const helper of [await member('support'), new TestCustomer(t, 'help-desk', token)]) {
    const extend = (chosen) =>
      helper.call('POST /api/admin/licences/extend', { keys: chosen, days: 1, reason: 'Outage' });
    expect((await extend(keys)).body.code).toBe('owner-only');
    expect((await extend([keys[0]])).body.changed).toBe(1);
    expect(await audit(`${helper.email} extended`)).toMatchObject([
      { actorName: helper.email, reason: 'Outage', licences: 1 },
    ]);
  }
});

test('nothing but an erasure changes the audit log', async () => {
  const owner = await member('owner');
  await owner.ask('POST /api/admin/staff', { email: newEmail(), role: 'support', reason: 'Kept' });
  for (const change of [
    "update history set reason = 'Other'",
    'update history set actor_name = null',
    'update history set at = now()',
    'delete from history',
    'truncate history',
  ]) {
    await expect(sql.raw(change).execute(t.shop.db)).rejects.toThrow('Only an erasure');
  }

  const erase = () => operator.call('customers/erase', { email: owner.email });
  expect((await erase()).body.detail).toContain('on the staff');
  await operator.ask('staff/remove', { email: owner.email });
  expect((await erase()).body.left.cognitoUsers).toEqual([owner.claims.sub]);
  expect(await audit(owner.email)).toEqual([]);
  expect(await audit('kept')).toMatchObject([{ kind: 'staff-added', actorName: '[erased]' }]);
});
