import { expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { hire } from '../../testing/test-staff';

const t = useShop();
const admin = (route, body?) => t.call(route, { token: t.options.adminToken, body });
const create = (body) => admin('POST /api/admin/codes', body);
const listed = async (code) =>
  (await admin('GET /api/admin/codes')).body.codes.find((one) => one.code === code);
const audited = async (search) => (await admin('POST /api/admin/audit', { search })).body.entries;
const dayIn = (days) => new Date(+t.shop.now() + days * 86_400_000).toISOString().slice(0, 10);

test('a code is kept with its products’ keys and its partner’s spelling, and is logged', async () => {
  const owner = await hire(t, 'owner');
  await owner.ask('POST /api/admin/partners', { code: 'Sim-Shop', name: 'Sim Shop' });
  const terms = { code: 'Spring', percent: 12.35, firstDay: dayIn(2), lastDay: dayIn(9) };
  const created = await owner.ask('POST /api/admin/codes', {
    ...terms,
    products: ['AERODECK-SUITE-B738-ANNUAL', products.suite],
    useLimit: 5,
    partner: 'sim-shop',
    reason: 'The fair',
  });
  expect(created).toMatchObject({
    ...{ ...terms, amount: null, products: [products.suite], useLimit: 5, partner: 'Sim-Shop' },
    ...{ uses: 0, reserved: 0, state: 'not-yet-valid', endedAt: null },
  });
  expect(await listed('Spring')).toEqual(created);
  expect(await audited('sim-shop')).toMatchObject([
    { kind: 'code-created', actorName: owner.email, reason: 'The fair', detail: terms },
    { kind: 'partner-added', actorName: owner.email, detail: { name: 'Sim Shop' } },
  ]);
});

test.each([
  [{}, 'either a percentage or an amount'],
  [{ percent: 10, amount: 100 }, 'either a percentage or an amount'],
  [{ percent: 0 }, 'at least 0.01'],
  [{ percent: 100.01 }, 'at most 100'],
  [{ percent: 10.005 }, 'two decimals'],
  [{ amount: 0 }, 'at least 1'],
  [{ amount: 19.99 }, 'whole number'],
  [{ amount: 100, useLimit: 0 }, 'at least 1'],
  [{ amount: 100, limit: 1 }, 'Leave out limit'],
  [{ amount: 100, code: 'two words' }, 'letters, digits and hyphens'],
  [{ amount: 100, products: ['concorde'] }, 'no product concorde'],
  [{ amount: 100, partner: 'nobody' }, 'no partner nobody'],
  [{ amount: 100, lastDay: '2090-02-30' }, 'Write a day as'],
  [{ amount: 100, lastDay: '2020-01-01' }, 'over already'],
  [{ amount: 100, firstDay: '2090-01-02', lastDay: '2090-01-01' }, 'before the first'],
])('%j is refused with its fault', async (fields, words) => {
  const { status, body } = await create({ code: 'BAD', ...fields });
  expect([status, body.detail]).toEqual([400, expect.stringContaining(words)]);
  expect(await listed('BAD')).toBeUndefined();
});

test('a code or a partner that is sent twice at once, in any letter case, is made once', async () => {
  for (const [path, fields, problem] of [
    ['codes', { amount: 500 }, 'code-exists'],
    ['partners', { name: 'Twice' }, 'partner-exists'],
  ]) {
    const answers = await Promise.all(
      ['twice', 'TWICE', 'twice'].map((code) =>
        admin(`POST /api/admin/${path}`, { code, ...fields }),
      ),
    );
    const outcomes = answers.map(({ status, body }) => (status === 200 ? 'made' : body.code));
    expect(outcomes.sort()).toEqual(['made', problem, problem].sort());
  }
  expect(await audited('twice')).toHaveLength(2);
});

test('ending a code stops it, and a repeat changes nothing', async () => {
  await create({ code: 'LEAKED', percent: 50, lastDay: dayIn(1) });
  const check = () => t.call('POST /api/codes/check', { body: { code: 'leaked' } });
  expect((await check()).status).toBe(200);
  const end = (code) => admin(`POST /api/admin/codes/${code}/end`, {});
  const [first, second] = await Promise.all([end('leaked'), end('LEAKED')]);
  expect(first.body).toMatchObject({ code: 'LEAKED', state: 'ended' });
  expect(second.body).toEqual(first.body);
  expect((await check()).body.code).toBe('code-expired');
  expect(await audited('code-ended leaked')).toHaveLength(1);
  expect((await end('never-made')).status).toBe(404);
  expect((await create({ code: 'leaked', percent: 5 })).body.code).toBe('code-exists');
});

test('the list counts paid carts apart from those that wait, and says when a code is used up', async () => {
  await create({ code: 'TWO', amount: 500, useLimit: 2 });
  const payments = [];
  for (const buyer of [await t.customer(), await t.customer()]) {
    const lines = [{ product: products.suite, quantity: 1 }];
    const order = await buyer.ask('POST /api/orders', { email: buyer.email, lines, code: 'two' });
    payments.push(() => buyer.pay(order));
  }
  await payments[0]();
  expect(await listed('TWO')).toMatchObject({ uses: 1, reserved: 1, state: 'active' });
  await payments[1]();
  expect(await listed('TWO')).toMatchObject({ uses: 2, reserved: 0, state: 'used-up' });
});
