import { expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';

const t = useShop();

async function subscribe(quantity) {
  const subscription = await subscribeTo(t, quantity);
  /** Opens the dialog, and gives what it shows and its button. */
  async function open(action, licenceIds) {
    const { body: shown } = await subscription.post('renewal-preview', { action, licenceIds });
    const request = { licenceIds, fingerprint: shown.fingerprint };
    return { shown, confirm: async () => (await subscription.post(action, request)).body };
  }
  return { ...subscription, open };
}

const refused = { status: 409, code: 'plan-changed' };

test('a stop and a resume do what their previews say', async () => {
  const { owner, ids, open } = await subscribe(10);
  const [{ key, paidUntil }] = await owner.licences();

  const stop = await open('stop', [ids[0]]);
  expect(stop.shown).toMatchObject({
    atOnce: false,
    unchanged: false,
    items: [{ count: 1, keyEndings: [key.slice(-5)], endsAt: paidUntil, ended: 0 }],
    newPrices: [{ unitAmount: 4999 }],
    nextPayment: { date: paidUntil, amount: 9 * 4999 },
  });
  expect((await stop.confirm()).nextPayment).toEqual(stop.shown.nextPayment);

  const cancel = await open('stop');
  expect(cancel.shown).toMatchObject({ items: [{ count: 9 }], nextPayment: null });
  expect((await cancel.confirm()).status).toBe('ending');

  const resume = await open('resume');
  expect(resume.shown.items).toMatchObject([{ count: 9 }]);
  expect((await resume.confirm()).nextPayment).toEqual(resume.shown.nextPayment);

  const last = await open('resume', [ids[0]]);
  expect(last.shown.nextPayment.amount).toBe(10 * 4500);
  expect((await last.confirm()).nextPayment).toEqual(last.shown.nextPayment);
});

test('a cancellation is refused when seats were added after its preview', async () => {
  const { owner, open, setSeats } = await subscribe(2);
  const { confirm } = await open('stop');
  await setSeats(5);
  expect(await confirm()).toMatchObject(refused);
  expect(await owner.subscriptions()).toMatchObject([{ status: 'active' }]);

  const fresh = await open('stop');
  expect(fresh.shown.items).toMatchObject([{ count: 5 }]);
  expect((await fresh.confirm()).status).toBe('ending');
});

test('a cancellation is refused when a renewal has been paid since', async () => {
  const { open } = await subscribe(1);
  const { confirm } = await open('stop');
  await t.advance(32);
  expect(await confirm()).toMatchObject(refused);
});

test('a cancellation that could be undone is refused once it would be final', async () => {
  const { owner, id, open } = await subscribe(1);
  const [{ paidUntil }] = await owner.licences();
  const { confirm } = await open('stop');
  await t.control(`subscriptions/${id}/card`, { declines: true });
  await t.advance(32);
  expect(await confirm()).toMatchObject(refused);

  const fresh = await open('stop');
  expect(fresh.shown).toMatchObject({ atOnce: true, items: [{ endsAt: paidUntil, ended: 1 }] });
  await fresh.confirm();
  expect(await owner.licences()).toMatchObject([
    { status: 'expired', state: { endsAt: paidUntil } },
  ]);
});

test('stopping a free seat is refused once a student has it', async () => {
  const { owner, ids, open } = await subscribe(1);
  const { confirm } = await open('stop', ids);
  const students = [{ email: 'late@school.example' }];
  await owner.ask('POST /api/seat-assignments', { product: products.trainer, students });
  expect(await confirm()).toMatchObject(refused);
  expect((await open('stop', ids)).shown.items[0].holderEmail).toBe('late@school.example');
});

test('a resume is refused when it would now cost something else', async () => {
  const { ids, open, post } = await subscribe(3);
  await post('stop', { licenceIds: ids.slice(0, 2) });
  const { confirm } = await open('resume', [ids[0]]);
  await post('resume', { licenceIds: [ids[1]] });
  expect(await confirm()).toMatchObject(refused);
});

test('after a lost reply, the new preview says that there is nothing left to do', async () => {
  const { open } = await subscribe(1);
  for (const action of ['stop', 'resume']) {
    const { confirm } = await open(action);
    await confirm();
    expect(await confirm()).toMatchObject(refused);
    expect((await open(action)).shown).toMatchObject({ unchanged: true, items: [] });
  }
});
