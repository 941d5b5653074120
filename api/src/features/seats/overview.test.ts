import { expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { addMember } from '../../testing/test-members';
import { endIn, heldSeat, TestSchool } from '../../testing/test-school';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const { trainer: monthly, annualTrainer: annual } = products;

test('the overview counts working seats by product and class, and lists their dates', async () => {
  const school = await TestSchool.open(t, 6);
  const { subscriptionId } = await school.owner.buy({ product: monthly, quantity: 2 });
  await school.owner.buy({ product: products.suite, quantity: 1 });
  await school.owner.ask(`POST /api/subscriptions/${subscriptionId}/stop`, {});
  const end = endIn(t, 90);
  await school.assign(2, { className: 'Spring', end });
  await school.assign(1, { className: 'Spring', product: monthly });
  await school.assign(1);

  const overview = await school.owner.ask('GET /api/seat-overview');
  const licences = await school.owner.licences();
  const stateOf = (key) => licences.find(({ product }) => product === key).state;
  expect(overview).toMatchObject({
    groups: [
      { product: annual, className: 'Spring', assigned: true, seats: 2, neverActivated: 2 },
      { product: annual, className: null, assigned: true, seats: 1, neverActivated: 1 },
      { product: annual, className: null, assigned: false, seats: 3, neverActivated: 0 },
      { product: monthly, className: 'Spring', seats: 1 },
      { product: monthly, assigned: false, seats: 1 },
    ],
    courses: [{ className: 'Spring', seats: 3, end: licences[0].courseEnd }],
    terms: [
      { product: monthly, seats: 2, next: 'end', at: stateOf(monthly).endsAt },
      { product: annual, seats: 6, next: 'renewal', at: stateOf(annual).nextPayment.date },
    ],
  });

  await t.advance(40);
  const later = await school.owner.ask('GET /api/seat-overview');
  expect([...later.groups, ...later.terms].map(({ product }) => product)).not.toContain(monthly);
});

test('only an activation since the student got the seat counts, even if its device was freed', async () => {
  const [school, first, second] = [
    await TestSchool.open(t, 1),
    await t.customer(),
    await t.customer(),
  ];
  const waiting = async () => {
    const { licences } = await school.owner.ask('GET /api/licences?seat=never-activated');
    return licences.map(({ holder }) => holder.email);
  };
  expect(await waiting()).toEqual([]);
  await school.assign([first]);
  expect(await waiting()).toEqual([first.email]);

  const device = new TestDevice(t, (await heldSeat(first)).key);
  await device.activate();
  await device.deactivate();
  expect(await waiting()).toEqual([]);

  await school.owner.ask('POST /api/seat-releases', { product: annual });
  await school.assign([second]);
  expect(await waiting()).toEqual([second.email]);
});

test('an instructor runs a course and reads the overview, and the history says who did what', async () => {
  const school = await TestSchool.open(t, 2);
  const { person, inAccount } = await addMember(t, school.owner, 'instructor');
  const asInstructor = new TestSchool(inAccount);
  await asInstructor.assign(2, { className: 'Spring' });
  await asInstructor.setEnd('Spring', endIn(t, 3));
  const overview = await inAccount.ask('GET /api/seat-overview');
  expect(overview.courses).toMatchObject([{ className: 'Spring', seats: 2 }]);
  expect(JSON.stringify(overview)).not.toMatch(/amount|price/i);

  await t.advance(5);
  await t.runJobs();
  const { entries } = await school.owner.ask('GET /api/account-history');
  expect(entries.slice(0, 2)).toMatchObject([
    { who: t.shop.brand.name, what: 'Released 2 seats' },
    { who: person.email, what: 'Set the last day of Spring' },
  ]);
});
