import { expect, test } from '@jest/globals';
import { useShop } from '../../testing/test-shop';

const at = useShop();
const asOperator = (route, body?) => at.call(route, { token: at.options.adminToken, body });
const create = (name, modules = ['account']) =>
  asOperator('POST /api/admin/tokens', { name, modules });
const revoke = (name) => asOperator(`DELETE /api/admin/tokens/${name}`);
const readHealth = (token, module = 'account') =>
  at.call(`GET /api/admin/module-loads?module=${module}&version=1.0.0`, { token });

async function listed(name) {
  const { body } = await asOperator('GET /api/admin/tokens');
  return body.tokens.find((token) => token.name === name);
}

test('a token is shown once, and only its hash is kept', async () => {
  const { token } = (await create('shown-once', ['not-built-yet', 'account'])).body;
  expect(await listed('shown-once')).toEqual({
    name: 'shown-once',
    modules: ['not-built-yet', 'account'],
    role: null,
    createdAt: expect.any(String),
    lastUsedAt: null,
    revokedAt: null,
  });
  const rows = await at.shop.db.selectFrom('tokens').selectAll().execute();
  expect(JSON.stringify(rows)).not.toContain(token.slice(-20));
  expect((await readHealth(rows[0].hash)).status).toBe(401);
});

test("a token reads its own module's health and no other's, until it is revoked", async () => {
  const { token } = (await create('account-team')).body;
  expect((await readHealth(token)).status).toBe(200);
  expect(await readHealth(token, 'auth')).toMatchObject({
    status: 403,
    body: { detail: 'The token account-team is for account, not for auth.' },
  });

  const revoked = (await revoke('account-team')).body;
  expect(revoked.lastUsedAt).toEqual(expect.any(String));
  expect(await readHealth(token)).toMatchObject({
    status: 401,
    body: { detail: expect.stringContaining('account-team is revoked') },
  });
  expect((await revoke('account-team')).body).toEqual(revoked);
  expect((await revoke('nobody')).status).toBe(404);
});

test('a name goes to one token, and to another only if the first was revoked unused', async () => {
  const answers = await Promise.all([create('once'), create('once')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const lost = answers.find(({ status }) => status === 200).body.token;

  await revoke('once');
  const { token } = (await create('once')).body;
  expect((await readHealth(lost)).status).toBe(401);
  expect((await readHealth(token)).status).toBe(200);
  await revoke('once');
  expect((await create('once')).status).toBe(409);
});

test.each(['operator', 'Account-team', 'аccount-team', 'account-team ', 'aerodeck start', ''])(
  'the name "%s" is refused, as it could pass for another',
  async (name) => {
    expect((await create(name)).status).toBe(400);
  },
);

test('a token needs at least one module, with a name that a module can have', async () => {
  expect((await create('none', [])).status).toBe(400);
  expect((await create('all', ['*'])).status).toBe(400);
});

test('a shop that takes no releases says how to turn them on', async () => {
  const { token } = (await create('too-early')).body;
  expect(await at.call('GET /api/admin/releases/live', { token })).toMatchObject({
    status: 403,
    body: { detail: expect.stringContaining('TEAM_RELEASES=on') },
  });
});
