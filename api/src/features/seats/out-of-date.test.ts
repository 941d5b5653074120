import type { DeviceList, HeldSeatPage, LicenceSummary } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { postgresUrl } from '../../testing/databases';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { useShop } from '../../testing/test-shop';

const shop = useShop();
const product = products.trainer;
const at = (name: string) => `${name}@school.example`;

async function school(quantity: number) {
  const owner = await shop.customer();
  const { subscriptionId } = await owner.buy({ product, quantity });
  const licences = await owner.licences();
  return {
    owner,
    licences,
    ids: licences.map(({ id }) => id),
    assign: (names: string[], more = {}) =>
      owner.call('POST /api/seat-assignments', {
        product,
        students: names.map((name) => ({ email: at(name) })),
        ...more,
      }),
    preview: (names: string[]) =>
      owner.ask('POST /api/seat-assignments/preview', {
        product,
        roster: { text: names.map(at).join('\n') },
      }),
    release: (body: object) => owner.call('POST /api/seat-releases', body),
    stop: (licenceIds: string[]) =>
      owner.ask(`POST /api/subscriptions/${subscriptionId}/stop`, { licenceIds }),
    summary: () => owner.ask<LicenceSummary>('GET /api/licence-summary'),
    holders: async () => (await owner.licences()).map(({ holder }) => holder?.email),
  };
}

test('releasing one student’s seat is refused once another holds it', async () => {
  const { owner, ids, assign, release } = await school(1);
  await assign(['s60']);
  const shown = { licenceIds: ids, holders: [at('s60')] };
  expect((await release(shown)).body).toEqual({ released: 1 });
  expect((await release(shown)).body).toEqual({ released: 0 });
  await assign(['late2']);
  const before = await owner.licences();

  const { status, body } = await release(shown);
  expect([status, body.code]).toEqual([409, 'out-of-date']);
  expect(body.detail).toContain(at('late2'));
  expect(await owner.licences()).toEqual(before);
  expect((await release({ licenceIds: ids })).body).toEqual({ released: 1 });
});

test.each([
  ['a class', 'classes', { className: '3B' }],
  ['a trainer', 'products', { product }],
] as const)(
  'releasing %s is refused when its students changed, even to as many',
  async (_, list, which) => {
    const { ids, assign, release, summary, holders } = await school(2);
    const show = async () => ({ ...which, fingerprint: (await summary())[list][0]?.fingerprint });
    await assign(['ann', 'bob'], { className: '3B' });
    const stale = await show();
    await release({ licenceIds: [ids[1]] });
    await assign(['cy'], { className: '3B' });

    expect((await release(stale)).body.code).toBe('out-of-date');
    expect(await holders()).toEqual([at('ann'), at('cy')]);
    const fresh = await show();
    expect((await release(fresh)).body).toEqual({ released: 2 });
    expect((await release(fresh)).body).toEqual({ released: 0 });
  },
);

test('a change to another class does not stand in the way of a release', async () => {
  const { assign, release, summary } = await school(2);
  await assign(['ann'], { className: 'A' });
  const { fingerprint } = (await summary()).classes[0]!;
  await assign(['bob'], { className: 'B' });
  expect((await release({ className: 'A', fingerprint })).body).toEqual({ released: 1 });
});

(postgresUrl ? test : test.skip)(
  'releases and an assignment at once on PostgreSQL never take the new student’s seat',
  async () => {
    const { ids, assign, release, holders } = await school(1);
    await assign(['first']);
    const stale = () => release({ licenceIds: ids, holders: [at('first')] });
    await Promise.all([
      stale().then(() => assign(['second'])),
      ...Array.from({ length: 8 }, stale),
    ]);
    expect(await holders()).toEqual([at('second')]);
  },
);

test('a seat that the owner has activated reaches the student with a new key and no devices', async () => {
  const { owner, licences } = await school(2);
  const [unused, used] = licences;
  const teachers = ['desk', 'laptop'].map((name) => new TestDevice(shop, used!.key, name));
  for (const device of teachers) await device.claims();
  const [first, student] = [await shop.customer(), await shop.customer()];
  const students = [first, student].map(({ email }) => ({ email }));
  await owner.ask('POST /api/seat-assignments', { product, students });

  const seat = (await student.ask<HeldSeatPage>('GET /api/held-seats')).seats[0]!;
  expect(seat).toMatchObject({ id: used!.id, deviceCount: 0 });
  expect((await student.mail())[0]?.text).toContain(seat.key);
  expect((await new TestDevice(shop, seat.key, 'own').activate()).status).toBe(200);
  expect((await teachers[0]!.refresh()).body.detail).toBe(
    'This key was replaced when the seat was given to a student.',
  );
  expect((await owner.licences())[0]?.key).toBe(unused!.key);
});

test('an assignment is refused if it would clear devices that its preview did not show', async () => {
  const { licences, assign, preview, holders } = await school(1);
  const shown = await preview(['ann']);
  const device = new TestDevice(shop, licences[0]!.key);
  await device.claims();

  expect((await assign(['ann'], { shown })).body.code).toBe('out-of-date');
  expect([await holders(), (await device.refresh()).status]).toEqual([[undefined], 200]);
  const again = { shown: await preview(['ann']) };
  expect((await assign(['ann'], again)).body).toEqual({ assigned: 1, unchanged: 0 });
  expect((await assign(['ann'], again)).body).toEqual({ assigned: 0, unchanged: 1 });
});

test('a freed device’s row cannot free its later activation, and the list names the holder', async () => {
  const { owner, licences, assign } = await school(1);
  await assign(['ann']);
  const device = new TestDevice(shop, licences[0]!.key);
  const path = `/api/licences/${licences[0]!.id}/devices`;
  await device.claims();
  const [stale] = (await owner.ask<DeviceList>(`GET ${path}`)).devices;
  await device.deactivate();
  await device.claims();

  const answer = await owner.ask<DeviceList>(`DELETE ${path}/${stale!.id}`);
  expect(answer).toMatchObject({ freed: null, holder: at('ann'), devices: [{ name: 'Desk PC' }] });
  const { id, offlineUntil } = answer.devices[0]!;
  expect(await owner.ask(`DELETE ${path}/${id}`)).toMatchObject({ freed: { offlineUntil } });
});

test('seats that will end are announced before they are assigned, and not counted afterwards', async () => {
  const { ids, licences, assign, preview, stop, summary } = await school(10);
  const names = ids.map((_, n) => `s${n}`);
  const stale = await preview(names);
  await stop(ids.slice(0, 3));
  const firstEndsAt = licences[0]!.state.endsAt;

  expect((await assign(names, { shown: stale })).body.code).toBe('out-of-date');
  expect(await preview(names.slice(3))).toMatchObject({ seatsEnding: 0, firstEndsAt: null });
  const shown = await preview(names);
  expect(shown).toMatchObject({ seatsEnding: 3, firstEndsAt });
  await assign(names, { shown, className: '3B' });
  expect((await summary()).products).toMatchObject([{ covered: 10, ending: 3, firstEndsAt }]);

  await shop.advance(32);
  expect(await summary()).toMatchObject({
    products: [{ assigned: 10, covered: 7, free: 0, ending: 0, firstEndsAt: null }],
    classes: [{ seats: 10, covered: 7 }],
  });
});
