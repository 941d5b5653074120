import { afterAll, beforeAll, expect, test } from '@jest/globals';
import Fastify from 'fastify';
import { serveApi } from '../../app/serve-api';
import { useShop } from '../../testing/test-shop';
import { forgetOldModuleLoads } from './module-loads';

const at = useShop(() => ({
  reports: {
    served: {
      has: ({ version }) => version !== '0.0.0',
      locate: async ({ file, line, column }) =>
        file === 'page.js' ? `${file}:${line}:${column}` : undefined,
    },
    visitorOf: (request) => request.headers['user-agent'],
  },
}));

// A second replica, since only an injected request can come from any address.
const app = Fastify();
beforeAll(async () => void (await app.register((scope) => serveApi(scope, at.shop, at.options))));
afterAll(() => app.close());

async function send(module, report, remoteAddress, visitor = remoteAddress) {
  const { statusCode } = await app.inject({
    method: 'POST',
    url: '/_release/reports',
    remoteAddress,
    headers: { 'content-type': 'text/plain', 'user-agent': visitor },
    body: JSON.stringify({ module, version: '1.0.0', ...report }),
  });
  return statusCode;
}
const thrown = (module, message, place = '1:1') => ({
  message,
  frames: [`${module}/1.0.0/page.js:${place}`],
});
const read = (path, token = at.options.adminToken) => at.call(`GET /api/admin/${path}`, { token });
const errorsOf = async (module) => (await read(`module-errors?module=${module}`)).body.errors;
const healthOf = async (module, by = 'network') =>
  (await read(`module-loads?module=${module}&version=1.0.0&by=${by}`)).body;

test('errors are grouped by message and line, and each visitor counts once', async () => {
  for (const [visitor, message, place] of [
    ['a', 'Error: No seat for ann@example.com', '4:2'],
    ['a', 'Error: No seat for ann@example.com', '4:2'],
    ['b', 'Error: No seat for bo@example.com', '4:9'],
    ['b', 'Error: No seat for bo@example.com', '7:2'],
  ]) {
    await send('grouped', thrown('grouped', message, place), '127.0.1.1', visitor);
  }
  const error = { version: '1.0.0', message: 'Error: No seat for [removed]' };
  expect(await errorsOf('grouped')).toEqual([
    { ...error, visitors: 2, stack: 'at page.js:4:2' },
    { ...error, visitors: 1, stack: 'at page.js:7:2' },
  ]);
  expect(await healthOf('grouped', 'visitor')).toEqual({
    visitors: 2,
    failures: 2,
    commonestError: error.message,
  });
});

test('a stack keeps only places in the files of the release', async () => {
  const frames = [
    'shell/1.0.0/page.js:1:1',
    'stacked/1.0.0/ann@example.com:1:1',
    'https://site.example/?token=abc:1:1',
    'stacked/1.0.0/page.js:2:2',
    'shell/1.0.0/page.js:3:3',
  ];
  await send('stacked', { message: 'Error', frames }, '127.0.1.2');
  expect((await errorsOf('stacked'))[0].stack).toBe('at page.js:1:1 (shell)\nat page.js:2:2');
});

test('what is no fault of a version in service is not counted', async () => {
  for (const message of [
    'PageError: No such product',
    'AbortError: Aborted',
    'TypeError: Failed to fetch',
  ]) {
    expect(await send('sound', thrown('sound', message), '127.0.1.3')).toBe(204);
  }
  await send('sound', { ...thrown('sound', 'Error'), version: '0.0.0' }, '127.0.1.3');
  expect(await errorsOf('sound')).toEqual([]);
  expect(await healthOf('sound')).toEqual({ visitors: 0, failures: 0, unharmed: 0 });
});

test.each([
  ['address', 'four', (n) => (n % 2 ? '127.0.2.1' : '::ffff:127.0.2.1')],
  ['IPv6 /64', 'six', (n) => `2001:db8:0:1::${n + 1}`],
])(
  'one %s is one visitor to a canary, whatever it says of itself',
  async (_, module, addressOf) => {
    for (let n = 0; n < 20; n++)
      await send(module, { failed: n < 10 }, addressOf(n), `forged ${n}`);
    expect(await healthOf(module)).toEqual({ visitors: 1, failures: 1, unharmed: 0 });
    expect(await healthOf(module, 'visitor')).toEqual({ visitors: 20, failures: 10 });
    const rows = await at.shop.db.selectFrom('moduleLoads').selectAll().execute();
    expect(JSON.stringify(rows)).not.toMatch(/127\.0|db8|forged/);
  },
);

test('made-up visitors stop adding rows, and hide no failure at their address', async () => {
  for (let n = 0; n < 260; n++) await send('crowded', { failed: false }, '127.0.3.1', `${n}`);
  // A class behind one router still takes a sound canary forward.
  expect(await healthOf('crowded')).toEqual({ visitors: 1, failures: 0, unharmed: 251 });
  await send('crowded', { failed: true }, '127.0.3.1', 'real');
  expect(await healthOf('crowded', 'visitor')).toEqual({ visitors: 251, failures: 1 });
});

test('made-up errors neither fill the table nor crowd out real ones', async () => {
  const flood = (address, count, line) =>
    Promise.all(
      Array.from({ length: count }, (_, n) =>
        send('flooded', thrown('flooded', 'Made up', `${line + n}:1`), address, `${n}`),
      ),
    );
  await send('flooded', thrown('flooded', 'Rare'), '127.0.4.1');
  await flood('127.0.5.0', 50, 1);
  await flood('127.0.5.0', 1, 51);
  expect((await errorsOf('flooded')).length).toBeLessThanOrEqual(11);
  expect(await errorsOf('flooded')).toContainEqual(expect.objectContaining({ message: 'Rare' }));

  for (let n = 1; n <= 11; n++) await flood(`127.0.5.${n}`, 10, n * 100);
  for (const n of [2, 3]) await send('flooded', thrown('flooded', 'Real'), `127.0.4.${n}`);
  const errors = await errorsOf('flooded');
  expect([errors.length, errors[0].message]).toEqual([100, 'Real']);
});

test('a report that is malformed, too large or one too many is refused', async () => {
  const address = '127.0.6.1';
  expect(await send('limited', {}, address)).toBe(400);
  expect(await send('limited', thrown('limited', 'x'.repeat(501)), address)).toBe(400);
  expect(await send('limited', thrown('limited', 'x'.repeat(9000)), address)).toBe(413);
  const answers = [];
  for (let n = 0; n < 62; n++) answers.push(await send('limited', { failed: true }, address));
  expect(answers.slice(59)).toEqual([204, 429, 429]);
  expect(await send('limited', { failed: false }, address)).toBe(204);
});

test("a token reads its own module's errors and no other's", async () => {
  const body = { name: 'seats-team', modules: ['seats'] };
  const { token } = (
    await at.call('POST /api/admin/tokens', { token: at.options.adminToken, body })
  ).body;
  expect((await read('module-errors?module=seats', token)).status).toBe(200);
  expect((await read('module-errors?module=grouped', token)).status).toBe(403);
});

test('an error is forgotten eight days after its last report', async () => {
  const { db } = at.shop;
  for (const [message, days] of [
    ['Old', 9],
    ['Recent', 7],
  ]) {
    await send('aged', thrown('aged', message), '127.0.7.1');
    const seenAt = new Date(Date.now() - days * 86_400_000);
    await db.updateTable('moduleErrors').set({ seenAt }).where('message', '=', message).execute();
  }
  await forgetOldModuleLoads(db);
  expect(await errorsOf('aged')).toMatchObject([{ message: 'Recent' }]);
});
