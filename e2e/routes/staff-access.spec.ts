import { randomUUID } from 'node:crypto';
import { expect, test } from '../support/test';
import { call, readOperations } from './operations';

test.use({ baseURL: undefined });

/** All that support may do. Every other admin route is the owner's, also one that is added later. */
const supportRoutes = [
  'GET /api/admin/me',
  'POST /api/admin/matches',
  'POST /api/admin/searches',
  'GET /api/admin/customers/{id}',
  'POST /api/admin/customers/{id}/licences',
  ...['orders', 'subscriptions', 'mail', 'timeline'].map(
    (part) => `GET /api/admin/customers/{id}/${part}`,
  ),
  ...['preview', 'devices', 'resend', 'extend', 'suspend', 'restore'].map(
    (action) => `POST /api/admin/licences/${action}`,
  ),
  'POST /api/admin/devices/free',
  'POST /api/admin/orders/move',
];

test('every admin route admits the roles that it is for, and nobody else', async ({ shop }) => {
  const admin = (path: string, body: object) =>
    shop.api(`/api/admin/${path}`, { token: shop.adminToken, body });
  async function hire(role: string) {
    const user = await shop.createUser();
    await admin('staff', { email: user.email, role });
    await shop.api('/api/admin/me', { token: user.idToken });
    return user;
  }
  const tokenWith = async (role: string) =>
    (await admin('tokens', { name: `${role}-${randomUUID().slice(0, 8)}`, role })).token;
  const removed = await hire('owner');
  await admin('staff/remove', { email: removed.email });
  const owner = await hire('owner');
  const callers = [
    ['a visitor', undefined, 'nobody'],
    ['a customer', (await shop.createUser()).idToken, 'nobody'],
    ['a removed owner', removed.idToken, 'nobody'],
    ['support', (await hire('support')).idToken, 'support'],
    ['a support token', await tokenWith('support'), 'support'],
    ['an owner', owner.idToken, 'owner'],
    ['an owner token', await tokenWith('owner'), 'owner'],
    ['the operator', shop.adminToken, 'owner'],
  ];

  const routes = (await readOperations(shop)).filter(({ path }) => path.startsWith('/api/admin/'));
  const declared = routes.filter(({ schemes }) => schemes.includes('support'));
  expect(declared.map(({ name }) => name).sort()).toEqual([...supportRoutes].sort());

  // The requests name nothing that exists, so one that is let in changes nothing.
  const attempt = { path: [randomUUID(), '1.0.0'] };
  for (const route of routes) {
    for (const [who, token, role] of callers) {
      const { status, text } = await call(shop, route, attempt, token);
      const label = `${route.name} as ${who}: ${text.slice(0, 200)}`;
      if (role === 'nobody') expect.soft(status, label).toBe(401);
      else if (role === 'support' && !supportRoutes.includes(route.name)) {
        expect.soft(text, label).toContain('"code":"owner-only"');
      } else expect.soft([200, 400, 404], label).toContain(status);
    }
    const headers = { origin: 'https://other.example' };
    const { text } = await call(shop, route, { ...attempt, headers }, owner.idToken);
    expect.soft(text, route.name).toContain('"code":"other-origin"');
  }
});
