import { expect, test } from '@jest/globals';
import { httpLimits } from '../features/limits';
import { products } from '../testing/test-customer';
import { useShop } from '../testing/test-shop';

const t = useShop();

async function operations() {
  const { body } = await t.call('GET /api/openapi.json');
  return Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      route: `${method.toUpperCase()} ${path}`,
    })),
  );
}

test('the catalogue is public, takes a Bearer token, and is not sent twice', async () => {
  const { body, headers } = await t.call('GET /api/products', { token: 'any' });
  expect(body).toEqual(t.shop.catalogue);
  const again = await t.call('GET /api/products', {
    headers: { 'if-none-match': headers.get('etag') },
  });
  expect([again.status, again.body]).toEqual([304, '']);
});

test('a quote names Paddle’s prices and discount', async () => {
  const lines = [{ product: products.suite, quantity: 2, addOns: ['hud'] }];
  const { body } = await t.call('POST /api/quotes', { body: { lines } });
  expect(body).toMatchObject({ total: 500_000, discount: 24_000 });
  for (const [index, { priceId }] of body.paddleItems.entries()) {
    const { unit_price } = await t.paddle(`GET /prices/${priceId}`);
    expect(Number(unit_price.amount)).toBe(body.items[index].amount);
  }
  expect(await t.paddle(`GET /discounts/${body.discountIds[0]}`)).toMatchObject({
    amount: '12000',
    enabled_for_checkout: false,
  });
});

test.each(
  [
    ['POST /api/quotes', '{', 400],
    ['POST /api/quotes', 'null', 400],
    ['POST /api/quotes', ' '.repeat(httpLimits.bodyBytes + 1), 413],
    ['GET /api/nothing', undefined, 404],
    ['GET /api/licences', undefined, 401],
  ].map(([route, body, status]) => ({ route, body, status })),
)('$route answers $status with problem details', async ({ route, body, status }) => {
  const answer = await t.call(route, { body });
  expect(answer.headers.get('content-type')).toContain('application/problem+json');
  expect(answer).toMatchObject({ status, body: { status, detail: expect.any(String) } });
});

test.each([
  [{}, 'lines: This is missing'],
  [{ lines: 'one' }, 'lines: Give a list'],
  [
    { lines: [{ product: 'x'.repeat(201), quantity: 1 }] },
    'lines.0.product: Give at most 200 characters',
  ],
  ['{"lines":', 'The shop could not read the request. It may be cut short, or not be JSON.'],
])('a bad request is refused in the shop’s own words (%#)', async (body, detail) => {
  const answer = await t.call('POST /api/quotes', { body });
  expect(answer.body).toMatchObject({ status: 400, code: 'invalid-request', detail });
});

test('every route that documents a token refuses a request without the right one', async () => {
  const { token } = await t.customer();
  const guarded = (await operations()).filter(({ security }) =>
    security?.every((choice) => Object.keys(choice).length > 0),
  );
  expect(guarded.map(({ route }) => route)).toEqual(
    expect.arrayContaining(['GET /api/licences', 'GET /api/admin/held-orders']),
  );
  for (const { route, security } of guarded) {
    const path = route.replace(/\{\w+\}/g, '00000000-0000-4000-8000-000000000000');
    const wrong = security[0].adminToken ? token : undefined;
    expect([route, (await t.call(path, { token: wrong })).status]).toEqual([route, 401]);
  }
});

test.each([
  ['GET', '/api/products', '*', '*'],
  ['POST', '/api/quotes', '*', '*'],
  ['POST', '/api/orders', '*', '*'],
  ['GET', '/api/orders/1', '*', '*'],
  ['GET', '/api/orders', null, 'https://trusted.example'],
  ['GET', '/api/licences', null, 'https://trusted.example'],
  ['PUT', '/api/subscriptions/1/seats', null, 'https://trusted.example'],
])('%s %s allows a stranger’s page %p and a trusted one %p', async (method, path, ...expected) => {
  for (const [index, origin] of ['https://stranger.example', 'https://trusted.example'].entries()) {
    const headers = { origin, 'access-control-request-method': method };
    for (const asked of ['OPTIONS', method]) {
      const answer = await t.call(`${asked} ${path}`, { headers });
      expect(answer.headers.get('access-control-allow-origin')).toBe(expected[index]);
    }
  }
});

test('orders past the limit get 429, and the other routes go on', async () => {
  const place = () => t.call('POST /api/orders', { body: {} });
  const left = Number((await place()).headers.get('x-ratelimit-remaining'));
  expect(left).toBeGreaterThan(httpLimits.ordersPerMinute - 10);
  for (let count = 0; count < left; count++) expect((await place()).status).toBe(400);

  const refused = await place();
  expect(refused).toMatchObject({ status: 429, body: { code: 'rate-limited' } });
  expect(refused.headers.get('retry-after')).toMatch(/^\d+$/);
  expect((await (await t.customer()).call('GET /api/orders')).status).toBe(200);
});
