import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { selectRows } from '../../domain/schema/rows';
import { nextMidnight } from '../../platform/time';
import { postgresUrl } from '../../testing/databases';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestOperator } from '../../testing/test-operator';
import { heldSeat, TestSchool } from '../../testing/test-school';
import { useShop } from '../../testing/test-shop';

let now = new Date();
const setClock = (time) => void (now = new Date(time));
const t = useShop(() => ({ now: () => now }));
const staff = new TestOperator(t);
const hour = 3_600_000;

async function licenceAt(time, product = products.annualTrainer) {
  setClock(time);
  const owner = await t.customer();
  await staff.ask('licences/issue', { email: owner.email, product });
  const [{ id, key }] = await owner.licences();
  const [desk, laptop] = ['desk', 'laptop'].map((name) => new TestDevice(t, key, name));
  await Promise.all([desk.claims(), laptop.claims()]);
  return { owner, id, key, desk, laptop };
}

/** Asks until nothing is left. */
async function useUp(device, timeZone = 'Europe/Berlin') {
  for (let total = 0; ;) {
    const { granted, remaining, resetsAt } = (await device.use(60, { timeZone })).body;
    total += granted;
    if (!remaining) return { total, resetsAt };
  }
}

test('two devices share 240 minutes, which start again at their midnight', async () => {
  const { owner, desk, laptop } = await licenceAt('2027-01-10T09:00Z');
  const useToday = async () => (await owner.licences())[0].useToday;
  expect(await useToday()).toEqual({ minutes: 0, allowance: 240, resetsAt: null });
  const resetsAt = '2027-01-10T23:00:00.000Z';
  const answers = [];
  for (const device of [desk, laptop, desk, laptop, desk, laptop]) {
    answers.push((await device.use(50)).body);
  }
  expect(answers[0]).toEqual({ granted: 50, remaining: 190, resetsAt });
  expect(answers.map(({ granted }) => granted)).toEqual([50, 50, 50, 50, 40, 0]);
  expect(await useToday()).toEqual({ minutes: 240, allowance: 240, resetsAt });

  setClock(resetsAt);
  expect((await useToday()).minutes).toBe(0);
  expect((await laptop.use(60)).body).toMatchObject({ granted: 60, remaining: 180 });
});

test('a repeat is charged once, also after midnight, and another device’s id is its own', async () => {
  const { desk, laptop } = await licenceAt('2027-01-10T22:59Z');
  const ask = async (device, minutes) => (await device.use(minutes, { requestId: '1' })).body;
  const [first, ...repeats] = await Promise.all([30, 30, 30].map((one) => ask(desk, one)));
  expect([...repeats, await ask(desk, 60)]).toEqual([first, first, first]);
  expect(await ask(laptop, 10)).toMatchObject({ granted: 10, remaining: 200 });
  setClock('2027-01-10T23:01Z');
  expect(await ask(desk, 30)).toMatchObject({ granted: 30, remaining: 240 });
});

test('another time zone never brings the next allowance sooner, and is then followed', async () => {
  const { desk } = await licenceAt('2027-01-10T09:00Z');
  const { resetsAt } = await useUp(desk);
  setClock('2027-01-10T16:00Z');
  expect(await useUp(desk, 'Asia/Tokyo')).toEqual({ total: 0, resetsAt });
  setClock(resetsAt);
  const moved = await useUp(desk, 'Asia/Tokyo');
  expect(moved).toEqual({ total: 240, resetsAt: '2027-01-12T15:00:00.000Z' });
  setClock(moved.resetsAt);
  expect((await useUp(desk, 'Asia/Tokyo')).resetsAt).toBe('2027-01-13T15:00:00.000Z');
});

test('no journey through the time zones gets more days than staying at home', async () => {
  const zone = fc.constantFrom('Pacific/Kiritimati', 'Asia/Kathmandu', 'UTC', 'Etc/GMT+12');
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), zone), { minLength: 8 });
  const property = fc.asyncProperty(steps, async (journey) => {
    const { desk } = await licenceAt('2027-01-10T09:00Z');
    const ends = new Set([(await desk.use(1)).body.resetsAt]);
    let [homeDays, homeEnd] = [1, nextMidnight(now, 'Europe/Berlin')];
    for (const [hours, timeZone] of journey) {
      setClock(now.getTime() + hours * hour);
      for (; homeEnd <= now; homeDays++) homeEnd = nextMidnight(homeEnd, 'Europe/Berlin');
      ends.add((await desk.use(1, { timeZone })).body.resetsAt);
      expect(ends.size).toBeLessThanOrEqual(homeDays);
    }
  });
  await fc.assert(property, { numRuns: 5, seed: 737 });
});

(postgresUrl ? describe : describe.skip)('two replicas on PostgreSQL', () => {
  let replica;
  test.each([
    ['Europe/Berlin', '2027-01-09T23:00Z', 24],
    ['Europe/Berlin', '2027-03-27T23:00Z', 23],
    ['Europe/Berlin', '2027-10-30T22:00Z', 25],
    ['America/Santiago', '2027-09-05T04:00Z', 23],
    ['America/Havana', '2027-11-07T04:00Z', 25],
  ])('grant 240 minutes in %s from %s, a day of %d hours', async (timeZone, start, hours) => {
    replica ??= await t.addReplica();
    const { key } = await licenceAt(start);
    const end = now.getTime() + hours * hour;
    async function rush() {
      const answers = await Promise.all(
        Array.from({ length: 16 }, (_, n) =>
          new TestDevice(n % 2 ? t : replica, key, n < 8 ? 'desk' : 'laptop').use(35, { timeZone }),
        ),
      );
      return {
        granted: answers.reduce((sum, { body }) => sum + body.granted, 0),
        ends: [...new Set(answers.map(({ body }) => Date.parse(body.resetsAt)))],
      };
    }
    expect(await rush()).toEqual({ granted: 240, ends: [end] });
    setClock(end - 1);
    expect(await rush()).toEqual({ granted: 0, ends: [end] });
    setClock(end);
    expect(await rush()).toEqual({ granted: 240, ends: [end + 24 * hour] });
  });
});

test('the allowance stays with the licence through a new key, a new holder and an erasure', async () => {
  const { owner, desk } = await licenceAt('2027-01-10T09:00Z');
  const [school, student] = [new TestSchool(owner), await t.customer()];
  await desk.use(60);
  setClock('2027-01-11T09:00Z');
  await desk.use(45);
  await school.assign([student]);
  expect((await desk.use(1)).body.code).toBe('unknown-key');

  const seat = await heldSeat(student);
  expect(seat.useToday).toMatchObject({ minutes: 45 });
  const tablet = new TestDevice(t, seat.key, 'tablet');
  await tablet.claims();
  expect((await tablet.use(15)).body.remaining).toBe(180);

  const exported = async ({ email }) =>
    (await staff.ask('customers/export', { email })).dailyUse.map(({ minutes }) => minutes);
  expect([await exported(owner), await exported(student)]).toEqual([[60, 60], [60]]);
  await staff.ask('customers/erase', { email: student.email });
  expect(await exported(owner)).toEqual([60]);
  await staff.ask('customers/erase', { email: owner.email, revokeLicences: true });
  expect(await selectRows(t.shop.db, 'usageDays', { licenceId: seat.id }).execute()).toEqual([]);
});

test('requests are forgotten a day after their day, and totals after 30', async () => {
  const { id, desk } = await licenceAt('2027-01-10T09:00Z');
  await desk.use(20);
  async function keptAt(time) {
    setClock(time);
    await t.shop.jobs.run('usage');
    const days = await selectRows(t.shop.db, 'usageDays', { licenceId: id }).execute();
    return days.map(({ minutes, answers }) => [minutes, Object.keys(answers).length]);
  }
  expect(await keptAt('2027-01-11T22:00Z')).toEqual([[20, 1]]);
  expect(await keptAt('2027-02-09T22:00Z')).toEqual([[20, 0]]);
  expect(await keptAt('2027-02-09T23:00Z')).toEqual([]);
});

test.each([products.classroom, products.suite])(
  '%s has no limit and no record',
  async (product) => {
    const { owner, id, desk } = await licenceAt('2027-01-10T09:00Z', product);
    expect((await desk.use(60)).body).toMatchObject({ granted: 60, remaining: null });
    expect((await owner.licences())[0].useToday).toBeNull();
    expect(await selectRows(t.shop.db, 'usageDays', { licenceId: id }).execute()).toEqual([]);
  },
);

test('a bad request, a device without a place and a licence that has ended get nothing', async () => {
  const { key, desk } = await licenceAt('2027-01-10T09:00Z');
  const faults = [0, 61, 1.5].map((minutes) => ({ minutes }));
  for (const fault of [...faults, { timeZone: 'Mars/Olympus' }, { requestId: '' }]) {
    expect((await desk.use(1, fault)).body.code).toBe('invalid-request');
  }
  expect((await new TestDevice(t, key, 'third').use(1)).body.code).toBe('device-not-activated');
  setClock('2028-02-01');
  expect((await desk.use(1)).body.code).toBe('licence-expired');
});
