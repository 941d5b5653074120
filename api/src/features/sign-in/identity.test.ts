import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { generateKeyPair, UnsecuredJWT } from 'jose';
import { customerAt, idAt } from '../../domain/customers/customers';
import { send } from '../../testing/send';
import { products, TestCustomer } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { usePool } from '../../testing/test-pool';
import { useShop } from '../../testing/test-shop';
import { createTokenVerifier } from '../../vendors/cognito/verify-token';

const { identity, poolUrl, jwks, now, claims, sign } = await usePool();
const t = useShop(() => ({ identity }));
const newEmail = () => `${randomUUID()}@example.com`;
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
  ['signed with an unknown key', () => sign({}, undefined, { kid: 'two' })],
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

test("either of a pool's issuers is let in, though only the one in use publishes keys", async () => {
  const [inUse, unused] = [`${poolUrl}/updated`, `${poolUrl}/down`];
  for (const [issuer, updatedIssuer] of [
    [unused, inUse],
    [inUse, unused],
  ]) {
    const verify = createTokenVerifier({ ...identity, issuer, updatedIssuer });
    expect(await verify(await sign({ iss: inUse }))).toMatchObject({ emailVerified: true });
    for (const iss of [`${poolUrl}/other`, undefined]) {
      await expect(verify(await sign({ iss }))).rejects.toMatchObject({ status: 401 });
    }
  }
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

  test('still holds for a sign-in that a change of address leaves behind', async () => {
    const user = { sub: randomUUID(), email: newEmail() };
    const provider = await signIn({ email: user.email, ...earlier, iat: now - 200 });
    await provider.licences();
    await signOut(await signIn({ ...user, ...earlier }));
    expect(await statusOf(await sign({ ...user, email: newEmail(), ...fresh() }))).toBe(200);
    expect(await statusOf(provider.token)).toBe(401);
  });

  test('still holds for a user who leaves the customer behind', async () => {
    const [user, email] = [{ sub: randomUUID(), email: newEmail() }, newEmail()];
    await (await signIn({ ...user, ...earlier })).licences();
    await signOut(await signIn({ email: user.email, ...earlier, iat: now - 50 }));
    expect(await statusOf(await sign({ ...user, email, ...fresh() }))).toBe(200);
    expect(await statusOf(await sign({ ...user, email, ...fresh(), ...earlier }))).toBe(401);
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

  const subjectsAt = async (email) => {
    await t.runJobs();
    const { body } = await send(t.sandbox.url, `GET /control/mail?to=${email}`);
    return body.map(({ subject }) => subject);
  };
  const announce = async (user, email) =>
    (await signIn({ ...user, auth_time: now - 100 })).ask('POST /api/security-changes', {
      change: 'address',
      email,
    });

  test('is told to the old one once, and Paddle’s pay link goes to the new one', async () => {
    const { user, before } = await owner();
    const email = newEmail();
    const after = await signIn({ ...user, email, iat: now });
    await Promise.all([after.licences(), after.licences()]);
    const told = (await before.mail()).filter(({ subject }) => subject.includes('was changed'));
    expect(told).toMatchObject([{ text: expect.stringContaining(email) }]);

    const earlier = await subjectsAt(user.email);
    const [{ id }] = await after.subscriptions();
    await t.control(`subscriptions/${id}/card`, { declines: true });
    await t.advance(367);
    expect(await subjectsAt(email)).toContain('Paddle: your payment failed');
    expect(await subjectsAt(email)).toContain('Your renewal could not be paid');
    expect(await subjectsAt(user.email)).toEqual(earlier);
  });

  test('is not mailed to the old one after an erasure', async () => {
    const [user, email] = [{ sub: randomUUID(), email: newEmail() }, newEmail()];
    await (await signIn(user)).licences();
    await t.control('faults', { service: 'mail', mode: 'down' });
    await (await signIn({ ...user, email, iat: now })).licences();
    await new TestOperator(t).ask('customers/erase', { email });
    await t.control('faults', { service: 'mail', mode: 'normal' });
    await t.skipWaits();
    expect(await subjectsAt(user.email)).toEqual([]);
  });

  test('reaches Paddle once it answers again, even after a second change', async () => {
    const { user } = await owner();
    await t.control('faults', { service: 'paddle', mode: 'down' });
    await (await signIn({ ...user, email: newEmail(), iat: now - 50 })).licences();
    await t.shop.jobs.run('subscriptions');
    const after = await signIn({ ...user, email: newEmail(), iat: now });
    const [{ id }] = await after.subscriptions();
    await t.control('faults', { service: 'paddle', mode: 'normal' });
    await t.skipWaits();
    await t.runJobs();
    expect((await t.shop.paddle.subscriptions.payer(id)).email).toBe(after.email);
  });

  test('that Paddle knows as another customer is noted for staff, and holds up nothing', async () => {
    const [{ user }, other] = [await owner(), await owner()];
    await (await signIn({ ...user, email: other.user.email, iat: now })).licences();
    await t.runJobs();
    const { timeline } = await new TestOperator(t).find(other.user.email);
    expect(timeline.filter(({ kind }) => kind === 'paddle-kept-address')).toHaveLength(1);
    expect(await t.backlog('stuck-subscriptions')).toEqual([]);
  });

  test('does not forward what is bought with the old one afterwards', async () => {
    const { user, licences } = await owner();
    const after = await signIn({ ...user, email: newEmail(), iat: now });
    await after.licences();
    await t.runJobs();
    const successor = await signIn({ email: user.email, iat: now });
    const { subscriptionId } = await successor.buy({ product: products.suite, quantity: 1 });
    expect(await after.licences()).toEqual(licences);
    expect((await t.shop.paddle.subscriptions.payer(subscriptionId)).email).toBe(user.email);
  });

  test.each([
    ['follows', 0, 1],
    ['no longer follows a month later', 31, 0],
  ])('that was announced %s, after another sign-in with the old one', async (_, days, count) => {
    const { user } = await owner();
    const email = newEmail();
    await announce(user, email);
    const nextEmailAt = new Date(Date.now() - days * 86_400_000);
    if (days)
      await t.shop.db
        .updateTable('identities')
        .set({ nextEmailAt })
        .where('sub', '=', user.sub)
        .execute();
    const google = await signIn({ email: user.email, iat: now - 50 });
    expect(await google.licences()).toHaveLength(1);
    expect(await (await signIn({ ...user, email, iat: now })).licences()).toHaveLength(count);
    expect(await google.licences()).toHaveLength(1 - count);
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

describe('a change to a sign-in', () => {
  const route = 'POST /api/security-changes';

  test.each(['address', 'phone-number', 'authenticator-on', 'authenticator-off', 'deletion'])(
    'is refused 11 minutes after it, however new the token: %s',
    async (change) => {
      const user = await signIn({ email: newEmail(), iat: now, auth_time: now - 660 });
      const { status, body } = await user.call(route, { change, email: newEmail() });
      expect([status, body.code]).toEqual([403, 'sign-in-too-old']);
      expect(await user.mail()).toEqual([]);
    },
  );

  test.each([
    ['authenticator-off', 'Your authenticator app is being turned off'],
    ['deletion', 'Your account is being deleted'],
  ])('is mailed once, and never to an unverified address: %s', async (change, subject) => {
    const fresh = { email: newEmail(), auth_time: now };
    const stranger = await signIn({ ...fresh, email_verified: false });
    await stranger.ask(route, { change });
    expect(await stranger.mail()).toEqual([]);
    const user = await signIn(fresh);
    await Promise.all([user.ask(route, { change }), user.ask(route, { change })]);
    expect(await user.mail()).toMatchObject([{ subject }]);
  });
});
