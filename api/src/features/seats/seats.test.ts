import type { HeldSeatPage, LicencePage, RosterPreview } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { postgresUrl } from '../../testing/databases';
import { products, type TestCustomer } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const shop = useShop();
const product = products.trainer;
const students = (count: number, prefix = 'student') =>
  Array.from({ length: count }, (_, n) => ({ email: `${prefix}${n}@school.example` }));

async function school(quantity: number) {
  const owner = await shop.customer();
  const purchase = await owner.buy({ product, quantity });
  return Object.assign(owner, { purchase });
}

const assign = (owner: TestCustomer, list: object[], className?: string) =>
  owner.call('POST /api/seat-assignments', { product, students: list, className });

async function find(owner: TestCustomer, query: Record<string, string>) {
  const page = await owner.ask<LicencePage>(`GET /api/licences?${new URLSearchParams(query)}`);
  return page.licences;
}

test('a preview says who gets a seat and who does not, and changes nothing', async () => {
  const owner = await school(3);
  await assign(owner, [{ email: 'old@school.example' }]);
  const text = 'Ann Lee <ANN@school.example>\nann@school.example\nnobody\nold@school.example';
  expect(
    await owner.ask<RosterPreview>('POST /api/seat-assignments/preview', {
      product,
      roster: { text },
    }),
  ).toEqual({
    students: [{ email: 'ann@school.example', name: 'Ann Lee' }],
    skipped: [
      { row: 2, text: 'ann@school.example', reason: 'duplicate' },
      { row: 3, text: 'nobody', reason: 'invalid' },
      { row: 4, text: 'old@school.example', reason: 'has-seat' },
    ],
    flagged: [],
    reading: expect.anything(),
    freeSeats: 2,
    seatsInUse: 0,
    seatsEnding: 0,
    firstEndsAt: null,
  });
  expect(await find(owner, { seat: 'assigned' })).toHaveLength(1);
});

test('a holder is e-mailed once, and sees the seat and its devices but no billing', async () => {
  const [owner, holder] = [await school(2), await shop.customer()];
  const list = [{ email: holder.email.toUpperCase() }];
  expect((await assign(owner, list, '3B')).body).toEqual({ assigned: 1, unchanged: 0 });
  expect((await assign(owner, list, '3B')).body).toEqual({ assigned: 0, unchanged: 1 });

  const seat = (await holder.ask<HeldSeatPage>('GET /api/held-seats')).seats[0]!;
  expect(seat).toMatchObject({ product, assignedBy: owner.email, className: '3B' });
  expect(seat).not.toHaveProperty('subscriptionId');
  expect((await holder.mail()).map(({ text }) => text.includes(seat.key))).toEqual([true]);
  expect((await holder.call(`GET /api/licences/${seat.id}/devices`)).status).toBe(200);
  expect(await holder.licences()).toEqual([]);
  expect(await holder.subscriptions()).toEqual([]);
  expect((await holder.call('POST /api/seat-releases', { licenceIds: [seat.id] })).status).toBe(
    404,
  );
});

test('a class that does not fit gets no seat at all', async () => {
  const owner = await school(2);
  const { status, body } = await assign(owner, students(3));
  expect([status, body.code]).toEqual([409, 'not-enough-seats']);
  expect(await find(owner, { seat: 'assigned' })).toEqual([]);
});

test('a seat that is in use is given last', async () => {
  const owner = await school(2);
  await new TestDevice(shop, (await owner.licences())[0]!.key).claims();
  await assign(owner, students(1));
  expect(await find(owner, { seat: 'assigned' })).toMatchObject([{ deviceCount: 0 }]);
});

test('releasing a class changes its keys and clears its devices, and no others', async () => {
  const owner = await school(4);
  await assign(owner, students(2, 'a'), 'Spring');
  await assign(owner, students(1, 'b'), 'Autumn');
  const before = await owner.licences();
  const devices = before.map(({ key }) => new TestDevice(shop, key));
  for (const device of devices) await device.claims();

  const release = () => owner.ask('POST /api/seat-releases', { className: 'Spring' });
  expect([await release(), await release()]).toEqual([{ released: 2 }, { released: 0 }]);
  const refreshes = await Promise.all(devices.map((device) => device.refresh()));
  expect(refreshes.map(({ status }) => status)).toEqual([404, 404, 200, 200]);
  expect(refreshes[0]?.body.detail).toBe('This key was replaced when the seat was released.');
  const after = await owner.licences();
  expect(after.map(({ deviceCount }) => deviceCount)).toEqual([0, 0, 1, 1]);
  expect(after.every(({ renews }) => renews)).toBe(true);
  expect((await owner.readOrder(owner.purchase)).licences).toHaveLength(2);
  expect(await owner.ask('GET /api/licence-summary')).toMatchObject({
    products: [{ product, count: 4, assigned: 1, free: 3 }],
    classes: [{ name: 'Autumn', seats: 1 }],
  });
});

(postgresUrl ? test : test.skip)(
  'assignments at once on PostgreSQL never share a seat',
  async () => {
    const owner = await school(10);
    const classes = Array.from({ length: 12 }, (_, n) => students(2, `class${n}-`));
    const answers = await Promise.all(classes.map((list) => assign(owner, list)));
    const seated = classes.filter((_, n) => answers[n]?.status === 200).flat();
    const holders = (await owner.licences()).map(({ holder }) => holder?.email);
    expect(holders.sort()).toEqual(seated.map(({ email }) => email).sort());
  },
);

test('licences are found by part of a key, a holder or a class', async () => {
  const owner = await school(3);
  await assign(owner, [{ email: 'z@school.example', name: 'Zoë Quist' }], '100% pilots');
  const [held, , last] = await owner.licences();
  const ids = async (search: string) => (await find(owner, { search })).map(({ id }) => id);
  expect(await ids(last!.key.slice(3, 15).toLowerCase().replaceAll('-', ' '))).toEqual([last?.id]);
  for (const search of ['quist zoë', 'Z@school', '%'])
    expect(await ids(search)).toEqual([held?.id]);
  expect(await ids('_\u0000')).toEqual([]);
});

test('a search ignores accents, case and the kind of apostrophe, and knows add-ons', async () => {
  const owner = await school(3);
  await owner.buy({ product: products.suite, quantity: 1, addOns: ['hud'] });
  const zoe = { email: 'z@flugschule-köln.example', name: "Zoë O'Brien-Müller" };
  await assign(owner, [zoe, { email: 'i@school.example', name: 'Иван' }], 'ÉTÉ');
  const [held, other, , suite] = await owner.licences();
  const ids = async (search: string, page = {}) =>
    (await find(owner, { search, ...page })).map(({ id }) => id);
  for (const search of ['zoe', 'muller', 'O’Brien', 'MÜLLER', 'köln', zoe.email]) {
    expect([search, await ids(search, { seat: 'assigned' })]).toEqual([search, [held?.id]]);
  }
  expect(await ids('иван')).toEqual([other?.id]);
  for (const search of ['hud', 'head-up']) expect(await ids(search)).toEqual([suite?.id]);
  expect(await ids('été', { limit: '1' })).toEqual([other?.id]);
  expect(await ids('été', { after: other?.id })).toEqual([held?.id]);
});

test('a search reaches the oldest of thousands of licences', async () => {
  const owner = await shop.customer();
  await new TestOperator(shop).ask('licences/issue', {
    email: owner.email,
    product,
    quantity: 2001,
  });
  await assign(owner, [{ email: 'z@school.example', name: 'Zoë Müller' }]);
  expect(await find(owner, { search: 'muller' })).toHaveLength(1);
});

test('the status filter agrees with the status shown, through grace and expiry', async () => {
  const owner = await school(1);
  await shop.control('webhooks', { mode: 'drop' });
  for (const [days, status] of [
    [35, 'active'],
    [14, 'expired'],
  ] as const) {
    await shop.control('clock', { advanceDays: days });
    expect(await find(owner, { status })).toMatchObject([{ status }]);
  }
});

test('the export keeps typed text as text, and serves as a roster', async () => {
  const owner = await school(1);
  const student = { email: '+a@school.example', name: '=SUM(1;2)' };
  await assign(owner, [student], '@home');
  const { body, headers } = await owner.call<string>('GET /api/seats.csv');
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(body).toContain(`,'+a@school.example,"'=SUM(1;2)",'@home\n`);

  await owner.ask('POST /api/seat-releases', { product });
  const roster = { file: Buffer.from(body).toString('base64') };
  const preview = await owner.ask('POST /api/seat-assignments/preview', { product, roster });
  expect(preview.students).toEqual([student]);
});
