import { randomUUID } from 'node:crypto';
import { addMonths, type LicenceQuote } from '@aerodeck/shared-domain';
import { describe, expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { customerAt } from '../../domain/customers/customers';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { deriveLicences } from '../../domain/licences/derive-licences';
import { postgresUrl } from '../../testing/databases';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestShop, useShop } from '../../testing/test-shop';
import { importLicences } from './import-licences';
import type { ImportReport } from './report';

const shop = useShop();
const token = 'the-operator';

function file(email: string, ...changes: Record<string, string>[]) {
  const usual = {
    email,
    product: products.suite,
    purchased: '2020-05-18',
    support_until: '2021-05-18',
  };
  const blank = { add_ons: '', status: '', holder: '', subscription_id: '', price_id: '' };
  const rows = changes.map((change) => ({ key: randomUUID(), ...usual, ...blank, ...change }));
  return [Object.keys(rows[0]!), ...rows.map(Object.values)].join('\n');
}

async function send(body: string | Buffer, query = '', to = shop) {
  return (await to.call<ImportReport>(`POST /api/admin/licences/import${query}`, { body, token }))
    .body;
}

const exported = async (from = shop) =>
  (await from.call<string>('GET /api/admin/licences/export', { token })).body;

test('an imported licence keeps its key and dates, activates and catches up, with no mail', async () => {
  const owner = await shop.customer();
  const ended = addMonths(shop.sandbox.now(), -7).toISOString();
  const csv = file(owner.email, { key: '0071-kd82', support_until: ended, add_ons: 'hud' });
  expect(await send(csv, '?dryRun=true')).toMatchObject({ outcome: 'dry-run', added: 1 });
  expect(await owner.licences()).toEqual([]);
  expect(await send(csv)).toMatchObject({ outcome: 'imported', added: 1 });
  expect(await send(csv)).toMatchObject({ added: 0, unchanged: 1, kept: [] });

  const licence = (await owner.licences())[0]!;
  expect(licence).toMatchObject({ key: '0071-kd82', paidUntil: ended, monthsLapsed: 7 });
  expect(await owner.mail()).toEqual([]);
  expect((await new TestDevice(shop, '0071 KD82').claims()).addOns).toEqual(['hud']);
  const request = { product: products.support, licenceIds: [licence.id] };
  const { line } = await owner.ask<LicenceQuote>('POST /api/licence-quotes', request);
  await owner.buy(line);
  expect(line.secondaryQuantity).toBe(7);
  expect(await owner.licences()).toMatchObject([{ renews: true, addOns: ['hud'] }]);

  expect((await send(csv)).kept).toEqual([
    { row: 2, message: expect.stringMatching(/^support_until is/) },
  ]);
  expect(await owner.licences()).toMatchObject([{ monthsLapsed: null }]);
});

test('of many bad rows, the answer has the first thousand and a count', async () => {
  const report = await send(file('nobody', ...Array(3000).fill({})));
  expect(report).toMatchObject({ outcome: 'refused', rows: 3000, errorCount: 3000 });
  expect(report.errors.map(({ row }) => row)).toEqual(
    Array.from({ length: 1000 }, (_, n) => n + 2),
  );
});

test('a new key is refused if formatting came along with it', async () => {
  const keys = ['<b>K-1</b>', 'K-2&nbsp;', '**K-3**'];
  const { errors } = await send(file('a@example.com', ...keys.map((key) => ({ key }))));
  expect(errors).toMatchObject(
    keys.map(() => ({ message: expect.stringContaining('formatting') })),
  );
});

const seat = (name: string, className: string) => ({
  product: products.trainer,
  holder: `${randomUUID()}@school.example`,
  holder_name: name,
  class: className,
});

test('a dry run names the encoding and shows the names, and another can be chosen', async () => {
  const bytes = iconv.encode(file('a@school.example', seat('Jiří Dvořáček', '3B')), 'win1250');
  expect(await send(bytes, '?dryRun=true')).toMatchObject({
    encoding: 'windows-1252',
    names: ['Jiøí Dvoøáèek', '3B'],
  });
  expect(await send(bytes, '?dryRun=true&encoding=windows-1250')).toMatchObject({
    encoding: 'windows-1250',
    names: ['Jiří Dvořáček', '3B'],
  });
});

test('a class keeps its first spelling, within a file and in the next', async () => {
  const owner = await shop.customer();
  await send(file(owner.email, seat('Ann', 'Class B'), seat('Bo', 'class b')));
  await send(file(owner.email, seat('Cy', 'CLASS B')));
  const classes = (await owner.licences()).map(({ holder }) => holder?.className);
  expect(classes).toEqual(['Class B', 'Class B', 'Class B']);
});

test('what an import stores is what its grants give', async () => {
  const owner = await shop.customer();
  await send(
    file(
      owner.email,
      { add_ons: 'hud' },
      { status: 'Suspended' },
      { status: 'revoked' },
      { product: products.trainer },
    ),
  );
  const before = await owner.licences();
  expect(before.map(({ status }) => status)).toEqual(['active', 'suspended', 'revoked', 'expired']);
  await withCustomerLock(shop.shop.db, [], (tx) =>
    deriveLicences(
      tx,
      before.map(({ id }) => id),
    ),
  );
  expect(await owner.licences()).toEqual(before);
});

test('a bad row, or an interruption at the last moment, leaves nothing behind', async () => {
  const owner = await shop.customer();
  const refused = await send(file(owner.email, {}, { product: 'kite' }));
  expect(refused).toMatchObject({ status: 422, outcome: 'refused', errors: [{ row: 3 }] });

  const bytes = Buffer.from(file(owner.email, {}));
  const stopped = importLicences(
    shop.shop,
    bytes,
    { mapping: {}, dryRun: false },
    async ({ share }) => {
      if (share === 1) throw new Error('Stopped');
    },
  );
  await expect(stopped).rejects.toThrow('Stopped');
  expect(await owner.licences()).toEqual([]);
});

test('a second import undoes no transfer, release or revocation, and reports each', async () => {
  const [owner, buyer] = [await shop.customer(), await shop.customer()];
  const csv = file(owner.email, {}, { product: products.trainer, holder: 'pupil@example.com' }, {});
  await send(csv);
  const [sold, seat, revoked] = (await owner.licences()).map(({ id }) => id);
  const { id } = await owner.ask('POST /api/transfers', { licenceId: sold, email: buyer.email });
  await buyer.ask(`POST /api/transfers/${id}/accept`);
  await owner.ask('POST /api/seat-releases', { licenceIds: [seat] });
  await withCustomerLock(shop.shop.db, [], async (tx) => {
    await tx
      .updateTable('licences')
      .set({ restriction: 'revoked' })
      .where('id', '=', revoked!)
      .execute();
    await deriveLicences(tx, [revoked!]);
  });

  const before = await exported();
  expect((await send(csv)).kept).toEqual([
    { row: 2, message: 'the key was replaced when the licence was transferred' },
    { row: 3, message: 'the key was replaced when the seat was released' },
    { row: 4, message: 'status is revoked in the shop, not active' },
  ]);
  expect(await exported()).toBe(before);
});

(postgresUrl ? test : test.skip)(
  'one file sent four times at once on PostgreSQL is imported once',
  async () => {
    const owner = await shop.customer();
    const csv = file(owner.email, ...Array(50).fill({}));
    const reports = await Promise.all([1, 2, 3, 4].map(() => send(csv)));
    expect(reports.filter(({ added }) => added > 0)).toHaveLength(1);
    expect(await owner.licences()).toHaveLength(50);
  },
);

test('an export imports again, here and into an empty shop', async () => {
  const owner = await shop.customer('=pilot@example.com');
  const { subscriptionId } = await owner.buy({ product: products.trainer, quantity: 2 });
  const students = [{ email: 'pupil@example.com', name: '-Zoë, "Z"' }];
  await owner.ask('POST /api/seat-assignments', {
    product: products.trainer,
    students,
    className: '3B',
  });
  const csv = await exported();
  expect(csv).toContain(`,'=pilot@example.com,`);
  expect(csv).toContain(`,active,pupil@example.com,${subscriptionId},`);
  expect(await send(csv)).toMatchObject({ outcome: 'imported', added: 0, kept: [] });

  const empty = new TestShop();
  try {
    await empty.start(() => ({ paddle: shop.options.paddle, now: shop.options.now }));
    expect((await send(csv, '', empty)).errors).toEqual([]);
    expect(await exported(empty)).toBe(csv);
  } finally {
    await empty.close();
  }
});

describe('a subscription from before the shop', () => {
  async function subscribe(...items: [amount: number, quantity: number][]) {
    const owner = await shop.customer();
    const create = async (what: string, body: object) =>
      (await shop.paddle<{ id: string }>(`POST /${what}`, body)).id;
    const product_id = await create('products', { name: 'Support', tax_category: 'standard' });
    const lines = [];
    for (const [amount, quantity] of items) {
      const price_id = await create('prices', {
        product_id,
        description: 'Old price',
        unit_price: { amount: `${amount}`, currency_code: 'EUR' },
        billing_cycle: { interval: 'month', frequency: 1 },
      });
      lines.push({ price_id, quantity });
    }
    const customer_id = await create('customers', { email: owner.email });
    const transactionId = await create('transactions', { customer_id, items: lines });
    const { subscriptionId } = await owner.pay({ id: '', token: '', transactionId });
    return {
      owner,
      prices: lines.map(({ price_id }) => price_id),
      row: { subscription_id: subscriptionId },
    };
  }

  test('renews at its old price, and can be stopped here', async () => {
    const { owner, row } = await subscribe([700, 2]);
    const csv = file(owner.email, row, row);
    expect(await send(csv)).toMatchObject({ added: 2, subscriptionsAdopted: 1 });
    expect(await send(csv)).toMatchObject({ outcome: 'imported', subscriptionsAdopted: 0 });
    const [before] = await owner.subscriptions();
    expect((await owner.licences())[0]?.paidUntil).toBe(before?.nextPayment?.date);

    await shop.advance(32);
    await shop.runJobs();
    const [after] = await owner.subscriptions();
    expect(after?.nextPayment?.amount).toBe(1400);
    expect(after?.nextPayment?.date).not.toBe(before?.nextPayment?.date);
    expect((await owner.licences())[0]?.paidUntil).toBe(after?.nextPayment?.date);
    const stopped = await owner.ask(`POST /api/subscriptions/${row.subscription_id}/stop`, {});
    expect(stopped.status).toBe('ending');
  });

  test('gives an overdue period only once it is paid', async () => {
    const { owner, row } = await subscribe([700, 1]);
    await shop.control(`subscriptions/${row.subscription_id}/card`, { declines: true });
    await shop.advance(32);
    await send(file(owner.email, row));
    const paidUntil = async () => new Date((await owner.licences())[0]!.paidUntil).getTime();
    expect(await paidUntil()).toBeLessThan(shop.sandbox.now().getTime());
    await shop.runJobs();
    expect(await owner.mail()).toEqual([]);

    const route = `POST /api/subscriptions/${row.subscription_id}/card-update`;
    await owner.pay({
      id: '',
      token: '',
      ...(await owner.ask<{ transactionId: string }>(route, {})),
    });
    expect(await paidUntil()).toBeGreaterThan(shop.sandbox.now().getTime());
  });

  test('can be added to a licence that was imported without it', async () => {
    const { owner, row } = await subscribe([700, 1]);
    const key = randomUUID();
    await send(file(owner.email, { key }));
    expect(
      await send(file(owner.email, { key, ...row, support_until: '2022-05-18' })),
    ).toMatchObject({
      subscriptionsAdopted: 0,
      ignoredColumns: [],
      kept: [{ message: expect.stringContaining(`${row.subscription_id} was not adopted`) }],
    });
    expect(await send(file(owner.email, { key, ...row }))).toMatchObject({
      added: 0,
      subscriptionsAdopted: 1,
    });
    expect(await owner.licences()).toMatchObject([{ renews: true }]);
  });

  test('is refused unless the file accounts for exactly what Paddle bills', async () => {
    const { owner, row, prices } = await subscribe([700, 1], [900, 1]);
    const fault = async (...rows: Record<string, string>[]) =>
      (await send(file(owner.email, ...rows))).errors[0]?.message;
    expect(await fault({ subscription_id: `sub_${'0'.repeat(26)}` })).toContain('not known');
    expect(await fault(row)).toContain('quantity of 2');
    expect(await fault(row, { ...row, email: 'other@example.com' })).toContain('one owner');
    expect(await fault(row, row)).toContain('price_id');
    expect(await fault(row, { ...row, price_id: prices[0]! })).toBeUndefined();
    expect(await fault(row, row)).toContain('renews other licences');
  });
});

test('an imported key with an O matches itself, and a short one nothing else', async () => {
  const owner = await shop.customer();
  const keys = ['OOOOO-11111-22222-33333-44444', '00000-11111-22222-33333-44444', 'OLD-7', 'N0-7'];
  await send(file(owner.email, ...keys.map((key) => ({ key }))));
  const licences = await owner.licences();
  expect(licences).toHaveLength(4);
  for (const { id, key } of licences)
    expect((await new TestDevice(shop, key).claims()).sub).toBe(id);
  for (const slip of ['0LD-7', 'NO-7']) {
    expect((await new TestDevice(shop, slip).activate()).body.code).toBe('unknown-key');
  }
});

test('a new licence needs an address that mail can reach, and a stored one imports again', async () => {
  const key = randomUUID();
  const doubled = file('a..b@example.com', { key });
  expect((await send(doubled)).errors).toEqual([
    { row: 2, message: 'email "a..b@example.com" is not an e-mail address' },
  ]);
  expect(await send(file('Anke@müller.example', { key }))).toMatchObject({ added: 1 });
  expect(await exported()).toContain('anke@xn--mller-kva.example');

  const setOwner = async (email: string) =>
    shop.shop.db
      .updateTable('licences')
      .set({ ownerId: (await customerAt(shop.shop.db, email)).id })
      .where('key', '=', key)
      .execute();
  await setOwner('a..b@example.com');
  expect(await send(doubled)).toMatchObject({ unchanged: 1, errors: [] });
  await setOwner('ab@example.com');
});

test('a search for short keys is stopped, but not the devices that have one', async () => {
  await send(file('short@example.com', { key: 'SHORT-1' }));
  await new TestDevice(shop, 'SHORT-1').claims();
  for (let round = 0; round < 13; round++) {
    await Promise.all(
      Array.from({ length: 50 }, (_, n) => new TestDevice(shop, `X${round}-${n}`).activate()),
    );
  }
  expect((await new TestDevice(shop, 'SHORT-1', 'another').activate()).status).toBe(429);
  expect((await new TestDevice(shop, 'SHORT-1').refresh()).status).toBe(200);
});
