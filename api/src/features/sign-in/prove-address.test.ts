import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { products, TestCustomer } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { signInWith } from '../../testing/test-provider';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const operator = new TestOperator(t);
const newEmail = () => `${randomUUID()}@example.com`;
const unproved = (email = newEmail()) => signInWith(t, 'Facebook', email);
const otherThan = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');
const enter = async (user, code) => {
  const { status, body } = await user.call('POST /api/address-proofs', { code });
  return body?.code ?? status;
};
const refusal = async (user, route) => (await user.call(route)).body.code;
const age = (email, interval) =>
  sql`update address_codes set created_at = created_at - ${interval}::interval
    where email = ${email}`.execute(t.shop.db);
const codesAt = (email) =>
  t.shop.db.selectFrom('addressCodes').selectAll().where('email', '=', email).execute();

async function askForCode(user) {
  await user.ask('POST /api/address-codes');
  return /Your code\s+(\d{6})/.exec((await user.mail()).at(-1).text)[1];
}

test('the pool has no code for a provider’s address, and the shop’s own opens the account', async () => {
  const user = await unproved();
  await user.buy({ product: products.suite, quantity: 1 });
  const atPool = await fetch(t.sandbox.identity.endpoint, {
    method: 'POST',
    headers: {
      'content-type': 'application/x-amz-json-1.1',
      'x-amz-target': 'AWSCognitoIdentityProviderService.GetUserAttributeVerificationCode',
    },
    body: JSON.stringify({ AccessToken: user.accessToken, AttributeName: 'email' }),
  });
  expect(await atPool.text()).toContain('cannot be verified with a code');

  const code = await askForCode(user);
  expect(Object.values((await codesAt(user.email))[0])).not.toContain(code);
  expect(await enter(user, otherThan(code))).toBe('wrong-code');
  expect(await refusal(user, 'GET /api/licences')).toBe('email-unverified');
  expect(await user.ask('GET /api/address')).toEqual({ verified: false });

  expect(await enter(user, `${code.slice(0, 3)} ${code.slice(3)}`)).toBe(204);
  expect(await enter(user, code)).toBe(204);
  await age(user.email, '1 year');
  await t.shop.jobs.run('addressCodes');
  const later = await unproved(user.email);
  expect(await later.ask('GET /api/address')).toEqual({ verified: true });
  expect(await later.licences()).toHaveLength(1);
  expect(await refusal(later, 'POST /api/address-codes')).toBe('address-verified');
});

test('a code and its proof serve one sign-in at one address', async () => {
  const user = await unproved();
  const code = await askForCode(user);
  const { email } = user;
  const password = 'A-long-password-1';
  const { idToken } = await t.control('users', { email, password, emailVerified: false });
  const namesake = new TestCustomer(t, email, idToken);
  expect(await enter(namesake, code)).toBe('code-expired');
  expect(await enter(await unproved(), code)).toBe('code-expired');
  expect(await refusal(namesake, 'POST /api/address-codes')).toBe('not-federated');

  expect(await enter(user, code)).toBe(204);
  expect(await refusal(namesake, 'GET /api/licences')).toBe('email-unverified');
  await t.shop.db
    .updateTable('addressCodes')
    .set({ email: newEmail() })
    .where('email', '=', email)
    .execute();
  expect(await refusal(user, 'GET /api/licences')).toBe('email-unverified');
});

test('a code ends with the next one, after 15 minutes, and after five guesses at once', async () => {
  const user = await unproved();
  const [first, second] = [await askForCode(user), await askForCode(user)];
  expect(await enter(user, first === second ? otherThan(first) : first)).toBe('wrong-code');
  await age(user.email, '16 minutes');
  expect(await enter(user, second)).toBe('code-expired');

  const third = await askForCode(user);
  const answers = await Promise.all(Array.from({ length: 8 }, () => enter(user, otherThan(third))));
  expect(answers.filter((answer) => answer === 'wrong-code')).toHaveLength(5);
  expect(await enter(user, third)).toBe('code-expired');
});

test('an address gets five codes an hour and ten a day, which are then forgotten', async () => {
  const user = await unproved();
  const sentOfSeven = async () => {
    const calls = Array.from({ length: 7 }, () => user.call('POST /api/address-codes'));
    return (await Promise.all(calls)).filter(({ status }) => status === 204).length;
  };
  for (const sent of [5, 5, 0]) {
    expect(await sentOfSeven()).toBe(sent);
    await age(user.email, '61 minutes');
  }
  expect((await user.call('POST /api/address-codes')).body.detail).toContain('tomorrow');
  await age(user.email, '1 day');
  await t.shop.jobs.run('addressCodes');
  expect(await codesAt(user.email)).toEqual([]);
});

test('no code goes to an address that mail cannot reach', async () => {
  expect(
    await refusal(await unproved(`${'a'.repeat(250)}@example.com`), 'POST /api/address-codes'),
  ).toBe('no-address');
});

test('a proof is exported, and erased', async () => {
  const user = await unproved();
  const { email } = user;
  await enter(user, await askForCode(user));
  expect((await operator.ask('customers/export', { email })).addressCodes).toHaveLength(1);
  await operator.ask('customers/erase', { email });
  expect(await codesAt(email)).toEqual([]);
});
