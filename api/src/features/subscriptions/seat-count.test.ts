import type { SeatPreview } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';

const shop = useShop();
const product = products.trainer;

async function school(quantity: number, names: string[] = []) {
  const subscription = await subscribeTo(shop, quantity);
  const { owner, post, put } = subscription;
  const assign = (...list: string[]) =>
    owner.ask('POST /api/seat-assignments', {
      product,
      students: list.map((name) => ({ name, email: `${name}@school.example` })),
    });
  if (names.length > 0) await assign(...names);
  return {
    ...subscription,
    assign,
    preview: async (seats: number) =>
      (await post<SeatPreview>('seat-preview', { product, seats })).body,
    confirm: ({ seats, dueNow, fingerprint }: SeatPreview, removeLicenceIds?: string[]) =>
      put({ seats, dueNow, fingerprint, removeLicenceIds }),
    renewing: async () => (await owner.licences()).map(({ renews }) => renews),
  };
}

test('paying for one more seat never stops seats that were added meanwhile', async () => {
  const { preview, confirm, put, setSeats, renewing, charges } = await school(2);
  const stale = await preview(3);
  await setSeats(6);

  expect((await confirm(stale)).body.code).toBe('plan-changed');
  expect((await put({ seats: 3, dueNow: stale.dueNow })).body.code).toBe('plan-changed');
  expect(await renewing()).toEqual(Array(6).fill(true));
  expect(await charges()).toHaveLength(1);
  const fresh = await preview(3);
  expect(fresh).toMatchObject({ currentSeats: 6, newSeats: 0, dueNow: 0 });
  expect((await confirm(fresh)).status).toBe(200);
});

test('a reduction is refused when it would stop more seats than it showed', async () => {
  const { preview, confirm, setSeats, ids, billed } = await school(3);
  const stale = await preview(2);
  await setSeats(5);
  expect((await confirm(stale)).body.code).toBe('plan-changed');
  expect((await confirm(stale, ids.slice(2))).body.code).toBe('plan-changed');
  expect(await billed()).toBe('5 × 4999');
});

test('a repeated increase is charged once, and an assignment does not stand in its way', async () => {
  const { preview, confirm, assign, charges, renewing } = await school(2);
  const shown = await preview(3);
  await assign('ann');
  expect([(await confirm(shown)).status, (await confirm(shown)).status]).toEqual([200, 200]);
  expect([(await charges()).length, (await renewing()).length]).toEqual([1, 3]);
});

test('the students who would lose a seat are named, and others can be chosen', async () => {
  const { preview, confirm, ids, renewing } = await school(4, ['ann', 'bob', 'cy', 'di']);
  const shown = await preview(2);
  expect(shown.choices.map(({ holder, stops }) => [holder?.name, stops])).toEqual([
    ['di', true],
    ['cy', true],
    ['bob', false],
    ['ann', false],
  ]);

  const chosen = ids.slice(0, 2);
  expect((await confirm(shown, chosen)).status).toBe(200);
  expect((await confirm(shown, chosen)).status).toBe(200);
  expect((await confirm(shown, ids.slice(2))).body.code).toBe('plan-changed');
  expect(await renewing()).toEqual([false, false, true, true]);
});

test('a seat that was shown as unassigned is not stopped once a student has it', async () => {
  const { preview, confirm, assign, ids, renewing } = await school(2, ['ann']);
  const stale = await preview(1);
  expect(stale.choices[0]).toMatchObject({ licenceId: ids[1], holder: null, stops: true });
  await assign('bob');
  expect((await confirm(stale, ids.slice(1))).body.code).toBe('plan-changed');
  expect(await renewing()).toEqual([true, true]);
});

test('raising the count again resumes a student’s seat before an empty one', async () => {
  const { owner, ids, setSeats, renewing } = await school(3, ['ann', 'bob', 'cy']);
  await owner.ask('POST /api/seat-releases', { licenceIds: [ids[1]] });
  await setSeats(1, { removeLicenceIds: ids.slice(1) });
  await setSeats(2);
  expect(await renewing()).toEqual([true, false, true]);
});

test('a preview from before a renewal is refused', async () => {
  const { preview, confirm } = await school(2);
  const stale = await preview(1);
  await shop.advance(32);
  expect((await confirm(stale)).body.code).toBe('plan-changed');
});

test('a seat that is on a device stops after an older one that is not', async () => {
  const { owner, setSeats } = await subscribeTo(shop, 3);
  const [, , newest] = await owner.licences();
  await new TestDevice(shop, newest.key).activate();
  await setSeats(2);
  expect((await owner.licences()).map(({ renews }) => renews)).toEqual([true, false, true]);
});
