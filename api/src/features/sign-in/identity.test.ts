import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { afterAll, describe, expect, test } from '@jest/globals';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { customerAt, idAt } from '../../domain/customers/customers';
import { products, TestCustomer } from '../../testing/test-customer';
import { listen, useShop } from '../../testing/test-shop';
import { createTokenVerifier } from '../../vendors/cognito/verify-token';

// A pool whose key the tests hold, so that they can make tokens that Cognito would not.
const { publicKey, privateKey } = await generateKeyPair('RS256');
const jwks = JSON.stringify({ keys: [{ ...(await exportJWK(publicKey)), kid: 'one' }] });
const pool = createServer((request, response) =>
  request.url.startsWith('/down/') ? response.writeHead(500).end() : response.end(jwks),
);
const poolUrl = await listen(pool);
afterAll(() => void pool.close().closeAllConnections());

const identity = { issuer: `${poolUrl}/pool`, clientId: 'shop' };
const t = useShop(() => ({ identity }));
const now = Math.floor(Date.now() / 1000);
const newEmail = () => `${randomUUID()}@example.com`;

const claims = (changes) => ({
  iss: identity.issuer,
  aud: 'shop',
  sub: randomUUID(),
  token_use: 'id',
  email: 'pilot@example.com',
  email_verified: true,
  iat: now - 100,
  exp: now + 3600,
  ...changes,
});
const sign = (changes, key = privateKey, header = {}) =>
  new SignJWT(claims(changes))
    .setProtectedHeader({ alg: 'RS256', kid: 'one', ...header })
    .sign(key);
const signIn = async (changes) => new TestCustomer(t, changes.email, await sign(changes));
const statusOf = async (token) => (await t.call('GET /api/licences', { token })).status;

test('a good id token is let in', async () => {
  expect(await statusOf(await sign({}))).toBe(200);
  expect(await statusOf(await sign({ email_verified: 'true' }))).toBe(200);
});

test.each([
  ['missing', () => undefined],
  ['not a token', () => 'abc'],
  ['expired', () => sign({ exp: now - 1 })],
  ['without an expiry', () => sign({ exp: undefined })],
  ['unsigned', () => new UnsecuredJWT(claims({})).encode()],
  ['signed with another key', async () => sign({}, (await generateKeyPair('RS256')).privateKey)],
  ['signed with an unknown key', () => sign({}, privateKey, { kid: 'two' })],
  ['signed with a shared secret', () => sign({}, Buffer.from(jwks), { alg: 'HS256' })],
  ['from another pool', () => sign({ iss: `${poolUrl}/other` })],
  ['for another client', () => sign({ aud: 'other' })],
  ['an access token', () => sign({ token_use: 'access' })],
])('a token that is %s gets 401', async (_, make) => {
  expect(await statusOf(await make())).toBe(401);
});

test.each([false, 'false', undefined])('email_verified %p opens no licence', async (flag) => {
  expect(await statusOf(await sign({ email_verified: flag }))).toBe(403);
});

test('a pool that cannot be reached gives 503, which signs nobody out', async () => {
  const issuer = `${poolUrl}/down`;
  const verify = createTokenVerifier({ ...identity, issuer });
  await expect(verify(await sign({ iss: issuer }))).rejects.toMatchObject({ status: 503 });
});

describe('signing out everywhere', () => {
  const earlier = { auth_time: now - 100 };
  const signOut = (customer) => customer.ask('POST /api/sign-outs');
  const fresh = () => ({ auth_time: Math.floor(Date.now() / 1000), iat: now });

  test('refuses all earlier sign-ins, seen or not and however new their token, and no others', async () => {
    const email = newEmail();
    const [password, provider] = [randomUUID(), randomUUID()].map((sub) => ({ sub, email }));
    const here = await signIn({ ...password, ...earlier });
    await here.buy({ product: products.suite, quantity: 1 });
    const justBefore = await sign({ ...provider, ...fresh() });
    await signOut(here);

    const next = await signIn({ ...provider, ...fresh() });
    expect(await next.licences()).toHaveLength(1);
    const refreshed = await sign({ ...provider, ...fresh(), ...earlier });
    const unseen = await sign({ email, ...earlier });
    const moved = await sign({ ...provider, ...fresh(), ...earlier, email: newEmail() });
    for (const token of [here.token, justBefore, refreshed, unseen, moved]) {
      expect(await statusOf(token)).toBe(401);
    }
    expect(await statusOf(await sign({ email: newEmail(), ...earlier }))).toBe(200);
  });

  test('still holds once the customer is merged into another', async () => {
    const [user, email] = [{ sub: randomUUID(), email: newEmail() }, newEmail()];
    await (await signIn(user)).licences();
    const there = await signIn({ email, ...earlier });
    await signOut(there);
    expect(await statusOf(await sign({ ...user, email, ...fresh() }))).toBe(200);
    expect(await statusOf(there.token)).toBe(401);
  });
});

describe('a changed address', () => {
  async function owner() {
    const user = { sub: randomUUID(), email: newEmail() };
    const before = await signIn(user);
    await before.buy({ product: products.suite, quantity: 1 });
    return { user, before, licences: await before.licences() };
  }

  test.each([
    ['later', now],
    ['in the same second', now - 100],
  ])('shown %s takes everything along, and shuts out older tokens', async (_, iat) => {
    const { user, before, licences } = await owner();
    const held = t.shop.db.updateTable('licences').where('id', '=', licences[0].id);
    await held.set({ holderId: idAt(user.email) }).execute();
    const email = newEmail();
    const after = await signIn({ ...user, email: email.toUpperCase(), iat });

    for (const list of await Promise.all([after.licences(), after.licences()])) {
      expect(list.map(({ key }) => key)).toEqual([licences[0].key]);
    }
    expect(await after.subscriptions()).toHaveLength(1);
    expect((await after.ask('GET /api/orders')).orders).toHaveLength(1);
    const holders = t.shop.db
      .selectFrom('licences')
      .select('id')
      .where('holderId', '=', idAt(email));
    expect(await holders.execute()).toHaveLength(1);
    expect(await statusOf(before.token)).toBe(401);
    expect(await (await signIn({ email: user.email })).licences()).toEqual([]);
  });

  test('that has bought something too makes one customer of the two', async () => {
    const { user } = await owner();
    const other = await owner();
    const id = async (email) => (await customerAt(t.shop.db, email)).id;
    const before = await id(user.email);
    const after = await signIn({ ...user, email: other.user.email, iat: now });
    expect(await after.licences()).toHaveLength(2);
    expect(await other.before.subscriptions()).toHaveLength(2);
    expect(await id(other.user.email)).toBe(before);
  });

  test('leaves another, earlier user of the old address there with nothing', async () => {
    const { user, licences } = await owner();
    const earlier = await signIn({ email: user.email, iat: now - 200 });
    await earlier.licences();
    expect(await (await signIn({ ...user, email: newEmail(), iat: now })).licences()).toEqual(
      licences,
    );
    expect(await earlier.licences()).toEqual([]);
  });

  test('moves nothing until it is verified', async () => {
    const { user, before, licences } = await owner();
    await statusOf(await sign({ ...user, email: newEmail(), email_verified: false, iat: now }));
    expect(await before.licences()).toEqual(licences);
  });

  test('can be changed back', async () => {
    const { user, licences } = await owner();
    const between = await signIn({ ...user, email: newEmail(), iat: now - 50 });
    await between.licences();
    expect(await (await signIn({ ...user, iat: now })).licences()).toEqual(licences);
    expect(await statusOf(between.token)).toBe(401);
  });

  test('takes nothing from someone who has signed in with the old address since', async () => {
    const { user, licences } = await owner();
    const successor = await signIn({ email: user.email, iat: now - 50 });
    await successor.licences();
    expect(await (await signIn({ ...user, email: newEmail(), iat: now })).licences()).toEqual([]);
    expect(await successor.licences()).toEqual(licences);
  });
});
