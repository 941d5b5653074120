import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createShop } from '../../app/create-api';
import { customerAt } from '../../domain/customers/customers';
import { endOfDay, formatDay } from '../../platform/time';
import { postgresUrl } from '../../testing/databases';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestOperator } from '../../testing/test-operator';
import { endIn, heldSeat, TestSchool } from '../../testing/test-school';
import { useShop } from '../../testing/test-shop';
import { lockWholeCustomers, mergeCustomers } from '../../workflows/merge-customers';

const t = useShop();
const operator = new TestOperator(t);
const inWords = ({ lastDay }) => formatDay(new Date(lastDay));
const subjects = async (reader) => (await reader.mail()).map(({ subject }) => subject);
const released = 'Your seat has been released';

async function pass(days) {
  await t.advance(days);
  await t.runJobs();
}

/** A school of three seats, with one student in the class Spring. */
async function course(days, timeZone?) {
  const [school, student] = [await TestSchool.open(t, 3), await t.customer()];
  const end = endIn(t, days, timeZone);
  expect((await school.assign([student], { className: 'Spring', end })).status).toBe(200);
  return { school, student, end };
}

test('a student is told, reminded once, and loses the seat when the last day is over', async () => {
  const { school, student, end } = await course(20, 'America/Los_Angeles');
  const endsAt = endOfDay(end.lastDay, end.timeZone);
  const seat = await heldSeat(student);
  const device = new TestDevice(t, seat.key);
  const claims = await device.claims();
  expect(seat).toMatchObject({ validUntil: endsAt.toISOString(), courseEnd: end });
  expect(claims.validUntil).toBe(seat.validUntil);
  expect((await student.mail())[0].text).toContain(`${inWords(end)} (America/Los_Angeles time)`);
  const [{ offlineUntil }] = (await student.ask(`GET /api/licences/${seat.id}/devices`)).devices;
  expect(offlineUntil).toBe(seat.validUntil);
  expect(claims.exp - claims.iat).toBeLessThanOrEqual(21.1 * 86_400);

  await pass(12);
  expect(await subjects(student)).toHaveLength(1);
  await pass(3);
  await pass((endsAt - t.shop.now()) / 86_400_000 - 0.01);
  expect((await device.refresh()).status).toBe(200);

  await t.advance(0.02);
  expect((await device.refresh()).body.code).toBe('licence-expired');
  await t.runJobs();
  await t.runJobs();
  expect((await device.refresh()).body.detail).toContain('its course ended');
  expect(await subjects(student)).toEqual([
    'Your licence key',
    `Reminder: your course ends on ${inWords(end)}`,
    released,
  ]);
  expect((await subjects(school.owner)).slice(1)).toEqual(['Spring has ended: 1 seat released']);
  expect((await school.owner.licences())[0]).toMatchObject({
    holder: null,
    courseEnd: null,
    deviceCount: 0,
  });
  const { timeline } = await operator.ask('customers/export', { email: student.email });
  expect(timeline).toContainEqual(
    expect.objectContaining({ kind: 'seat-released', actor: 'shop' }),
  );
});

test('a class that is released by hand takes its last day with it', async () => {
  const { school, student } = await course(10);
  await school.owner.ask('POST /api/seat-releases', { className: 'Spring' });
  await school.assign([student], { className: 'Spring' });
  await pass(12);
  expect(await heldSeat(student)).toMatchObject({ className: 'Spring', courseEnd: null });
});

test('the next course has the seats and the name even before the job has run', async () => {
  const { school, student } = await course(20);
  await t.advance(30);
  expect((await school.setEnd('Spring', endIn(t, 5))).status).toBe(404);
  expect((await school.assign(3, { className: 'Spring' })).body.assigned).toBe(3);
  await t.runJobs();
  expect(await school.classes()).toMatchObject([{ name: 'Spring', seats: 3, end: null }]);
  expect(await subjects(student)).toEqual(['Your licence key', released]);
});

test('a student who moves to another class has that one’s last day', async () => {
  const { school, student, end } = await course(10);
  const roster = { product: products.annualTrainer, roster: { text: student.email } };
  const { skipped } = await school.owner.ask('POST /api/seat-assignments/preview', roster);
  expect(skipped[0].note).toBe(`has a seat in Spring until ${inWords(end)}`);

  const licenceIds = [(await heldSeat(student)).id];
  await school.owner.ask('POST /api/seat-releases', { licenceIds });
  const later = endIn(t, 40);
  await school.assign([student], { className: 'Summer', end: later });
  await pass(12);
  expect(await heldSeat(student)).toMatchObject({ className: 'Summer', courseEnd: later });
});

test('a class has one last day, however it is spelled and over all its products', async () => {
  const { school, student, end } = await course(5);
  await school.owner.buy({ product: products.trainer, quantity: 1 });
  const other = { product: products.trainer, className: ' sPRING\u00a0' };
  for (const otherEnd of [endIn(t, 8), null]) {
    const refused = await school.assign([student], { ...other, end: otherEnd });
    expect(refused.body.code).toBe('class-ends-otherwise');
  }
  await school.assign([student], other);
  expect(await school.classes()).toMatchObject([{ name: 'Spring', seats: 2, end, shareEnd: true }]);
  expect((await school.setEnd('spring', endIn(t, 3))).body).toEqual({ told: 1 });
  await pass(5);
  expect(await school.classes()).toEqual([]);
  const summaries = (await subjects(school.owner)).filter((one) => one.includes('ended'));
  expect(summaries).toEqual(['Spring has ended: 2 seats released']);
});

test('each change of the day is told once, and a later day has its own reminder', async () => {
  const { school, student, end } = await course(10);
  await pass(5);
  const [later, sooner] = [endIn(t, 20), endIn(t, 17)];
  expect((await school.setEnd('Spring', later)).body).toEqual({ told: 1 });
  expect((await school.setEnd('Spring', later)).body).toEqual({ told: 0 });
  await pass(15);
  await school.setEnd('Spring', sooner);
  await pass(1);
  await school.setEnd('Spring', null);
  await pass(10);
  expect((await subjects(student)).slice(1)).toEqual([
    `Reminder: your course ends on ${inWords(end)}`,
    `Your course now ends on ${inWords(later)}`,
    `Reminder: your course ends on ${inWords(later)}`,
    `Your course now ends on ${inWords(sooner)}`,
    'Your course no longer has a last day',
  ]);
  expect((await heldSeat(student)).courseEnd).toBeNull();
});

test('a change from a page that is out of date is refused, and its repeat is not', async () => {
  const { school } = await course(10);
  const read = async () => {
    const [{ fingerprint, end }] = await school.classes();
    return { fingerprint, endsAt: end.endsAt };
  };
  const [first, wanted] = [await read(), endIn(t, 30)];
  for (const told of [1, 0]) {
    expect((await school.setEnd('Spring', wanted, first)).body).toEqual({ told });
  }
  expect((await school.setEnd('Spring', null, first)).body.code).toBe('out-of-date');
  const second = await read();
  await school.assign(1, { className: 'Spring' });
  expect((await school.setEnd('Spring', null, second)).body.code).toBe('out-of-date');
  expect(await school.classes()).toMatchObject([{ seats: 2, end: wanted }]);
});

test('a day that is past, far off or no day is refused, and today is not', async () => {
  const { school, end } = await course(10);
  const faults = [
    [endIn(t, -2), 'has passed'],
    [{ ...end, lastDay: '0001-01-01' }, 'has passed'],
    [{ ...end, lastDay: '9999-12-31' }, 'next 5 years'],
    [{ ...end, lastDay: '2031-02-30' }, 'Give a day'],
    [{ ...end, timeZone: 'Mars/Olympus' }, 'Give a time zone'],
  ];
  for (const [bad, words] of faults) {
    const refusal = { status: 400, body: { detail: expect.stringContaining(words) } };
    expect(await school.setEnd('Spring', bad)).toMatchObject(refusal);
    expect(await school.assign(1, { className: 'New', end: bad })).toMatchObject(refusal);
  }
  expect((await school.assign(1, { end })).body.detail).toContain('Name the class');
  const stranger = await TestSchool.open(t, 1);
  expect((await stranger.setEnd('Spring', null)).status).toBe(404);
  expect((await school.setEnd('Spring', endIn(t, 0))).status).toBe(200);
});

test('a student hears of whichever comes first, the course’s end or the seat’s', async () => {
  const { school, student } = await course(20);
  const [{ id }] = await school.owner.subscriptions();
  await school.owner.ask(`POST /api/subscriptions/${id}/stop`, {});
  await t.runJobs();
  expect(await subjects(student)).toEqual(['Your licence key']);

  await school.setEnd('Spring', endIn(t, 500));
  expect((await student.mail()).at(-1).text).toContain('Unless it is renewed');
  const [{ state }] = await school.owner.licences();
  expect((await heldSeat(student)).validUntil).toBe(state.endsAt);
});

test('after a merge of two schools, each student keeps the day that they were told', async () => {
  const [{ school, student }, other] = [await course(10), await TestSchool.open(t, 1)];
  await other.assign(1, { className: 'Spring' });
  const idOf = async ({ owner }) => (await customerAt(t.shop.db, owner.email)).id;
  const ids = [await idOf(school), await idOf(other)];
  await t.shop.db
    .transaction()
    .execute(async (tx) => mergeCustomers(await lockWholeCustomers(tx, ids), ...ids));
  expect(await other.classes()).toMatchObject([{ seats: 2, shareEnd: false }]);
  await other.assign(1, { className: 'Spring' });
  await pass(12);
  expect(await heldSeat(student)).toBeUndefined();
  expect(await other.classes()).toMatchObject([{ seats: 2, end: null, shareEnd: true }]);
});

test('exports have the last day, and an erasure or a moved order leaves none behind', async () => {
  const [{ school, student, end }, moved] = [await course(10), await course(10)];
  const { heldSeats } = await operator.ask('customers/export', { email: student.email });
  expect(heldSeats).toMatchObject([{ courseLastDay: end.lastDay }]);
  expect((await school.owner.call('GET /api/seats.csv')).body).toContain(
    `${end.lastDay},${student.email}`,
  );

  await operator.ask('customers/erase', { email: student.email });
  const [{ id }] = (await moved.school.owner.ask('GET /api/orders')).orders;
  await operator.ask('orders/move', { orderId: id, email: school.owner.email });
  const licences = await school.owner.licences();
  expect(licences.map(({ courseEnd }) => courseEnd)).toEqual(Array(6).fill(null));
});

(postgresUrl ? test : test.skip)(
  'two replicas remind and release 5,000 students once',
  async () => {
    const school = await TestSchool.open(t, 5000);
    await school.assign(5000, { className: 'All', end: endIn(t, 10) });
    const replicas = [t.shop, createShop(t.options)];
    for (const job of ['notices', 'courses']) {
      await t.advance(6);
      await Promise.all(replicas.map(({ jobs }) => jobs.run(job)));
    }
    const { rows } = await sql`
      select count(*) as mails, count(distinct recipient) as readers from outbox
      where subject like 'All has ended%'
        or recipient in (select email from customers join history on customer_id = customers.id
          join licences on licences.id = licence_id
          where owner_id = ${(await customerAt(t.shop.db, school.owner.email)).id} 
            and history.kind = 'seat-assigned')
    `.execute(t.shop.db);
    expect(rows).toEqual([{ mails: 3 * 5000 + 1, readers: 5000 + 1 }]);
    const { groups } = await school.owner.ask('GET /api/seat-overview');
    expect(groups).toMatchObject([{ assigned: false, seats: 5000 }]);
  },
  120_000,
);
