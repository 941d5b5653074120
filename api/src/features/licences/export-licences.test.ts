import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';

const t = useShop();

async function exported(owner, path = 'licences.csv') {
  return parse(await owner.ask(`GET /api/${path}`), { columns: true, bom: true });
}

async function importFor({ email }, ...rows) {
  const lines = rows.map((row) => `${email},2020-05-18,${row}`);
  const body = ['email,purchased,key,product,support_until,status', ...lines].join('\n');
  const report = await t.call('POST /api/admin/licences/import', { body, token: 'the-operator' });
  expect(report.body).toMatchObject({ added: rows.length });
}

test('the export and the totals have every licence of the customer, and no one else’s', async () => {
  const [owner, other] = [await t.customer(), await t.customer()];
  await owner.buy({ product: products.trainer, quantity: 600 });
  await importFor(
    owner,
    `OLD-SUITE,${products.suite},2021-05-18,`,
    `OLD-SEAT,${products.trainer},2021-05-18,`,
    `GONE-SEAT,${products.trainer},2099-05-18,revoked`,
  );
  const rows = await exported(owner);
  const { key, state } = (await owner.licences()).find(({ renews }) => renews);

  expect(rows).toHaveLength(603);
  expect(rows.find((row) => row.key === key)).toMatchObject({
    status: 'active',
    last_day: state.endsAt.slice(0, 10),
    next_payment: state.nextPayment.date.slice(0, 10),
    next_payment_eur_excl_vat: (state.nextPayment.amount / 100).toFixed(2),
    billed: 'monthly',
  });
  expect(rows.slice(600)).toMatchObject([
    { key: 'OLD-SUITE', status: 'support-ended', purchased: '2020-05-18', next_payment: '' },
    { key: 'OLD-SEAT', status: 'expired', last_day: '2021-05-17' },
    { key: 'GONE-SEAT', status: 'revoked', last_day: '' },
  ]);
  expect((await owner.ask('GET /api/licence-summary')).products).toMatchObject([
    { count: 1, covered: 0, lapsed: 1, renewing: 0 },
    { count: 602, covered: 600, lapsed: 1, renewing: 600 },
  ]);
  expect(await exported(other)).toEqual([]);
});

test('a name that looks like a formula stays text', async () => {
  const owner = await t.customer();
  await owner.buy({ product: products.trainer, quantity: 1 });
  const students = [{ email: '+a@school.example', name: '=SUM(1;2)' }];
  await owner.ask('POST /api/seat-assignments', {
    product: products.trainer,
    students,
    className: '@home',
  });
  const { body, headers } = await owner.call('GET /api/licences.csv');
  expect(headers.get('content-disposition')).toBe('attachment; filename="licences.csv"');
  expect(body).toContain(`,'+a@school.example,"'=SUM(1;2)",'@home,0\n`);
});

test.each([
  ['America/Los_Angeles', '2099-12-29'],
  ['Asia/Tokyo', '2099-12-30'],
  ['Nowhere/Known', '2099-12-29'],
])('in %s, a key that ends at midnight UTC works into %s', async (zone, day) => {
  const owner = await t.customer();
  await importFor(owner, `${zone.replace(/[/_]/g, '')},${products.trainer},2099-12-30,`);
  expect(await exported(owner, `licences.csv?timeZone=${zone}`)).toMatchObject([{ last_day: day }]);
  expect(await exported(owner, `seats.csv?timeZone=${zone}`)).toMatchObject([{ valid_until: day }]);
});
