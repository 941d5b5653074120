import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { accountsOf, addMember } from '../../testing/test-members';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const operator = new TestOperator(t);
const product = products.annualTrainer;
const newEmail = () => `${randomUUID()}@example.com`;
const codeOf = async (who, route, body?) => (await who.call(route, body)).body.code;
const invite = (who, email, role = 'admin') => who.call('POST /api/members', { email, role });
const members = async (who) => (await who.ask('GET /api/members')).members;

async function school() {
  const owner = await t.customer();
  await owner.buy({ product: products.suite, quantity: 1 }, { product, quantity: 3 });
  return owner;
}

test('someone without an account is mailed once, signs up, and joins only by accepting', async () => {
  const [owner, email] = [await school(), newEmail()];
  await owner.ask('PUT /api/account-name', { name: ' Sky <b>School</b>\n' });
  const answers = await Promise.all([invite(owner, email), invite(owner, email.toUpperCase())]);
  const { id } = answers[0].body;
  expect(answers[1].body).toEqual({ id });

  const person = await t.customer(email);
  const [mail, ...more] = await person.mail();
  expect([mail.text, more]).toEqual([expect.stringContaining(owner.email), []]);
  expect(mail.html).not.toContain('<b>');
  expect(await person.ask('GET /api/accounts')).toMatchObject({
    accounts: [{ name: email, role: 'owner', isShared: false }],
    invitations: [{ id, name: 'Sky <b>School</b>', role: 'admin' }],
  });
  const accept = `POST /api/members/${id}/accept`;
  expect(await codeOf(owner, accept)).toBe('not-found');
  expect(await codeOf(person, accept, { role: 'instructor' })).toBe('out-of-date');
  const { accountId } = await person.ask(accept);
  expect(await person.ask(accept)).toEqual({ accountId });
  expect(await person.on(accountId).licences()).toEqual(await owner.licences());
  expect(await person.licences()).toEqual([]);
  for (const known of [email, owner.email])
    expect((await invite(owner, known)).body.code).toBe('already-a-member');
});

test('an invitation can be declined, expires after 14 days, and can be sent again', async () => {
  const [owner, person] = [await t.customer(), await t.customer()];
  await person.ask(`DELETE /api/members/${(await invite(owner, person.email)).body.id}`);
  expect(await members(owner)).toEqual([]);
  const { id } = (await invite(owner, person.email)).body;
  await t.advance(15);
  expect(await members(owner)).toMatchObject([{ state: 'expired' }]);
  expect((await person.ask('GET /api/accounts')).invitations).toEqual([]);
  expect(await codeOf(person, `POST /api/members/${id}/accept`)).toBe('invitation-ended');
  await addMember(t, owner, 'admin', person);
  expect(await members(owner)).toMatchObject([{ id, state: 'joined' }]);
});

test('20 invitations can be open, also when sent at once, and 50 sent in a day', async () => {
  const owner = await t.customer();
  const answers = await Promise.all(Array.from({ length: 22 }, () => invite(owner, newEmail())));
  const refusals = answers.flatMap(({ body }) => body.code ?? []);
  expect(refusals).toEqual(['too-many-invitations', 'too-many-invitations']);
  let [{ id }] = await members(owner);
  for (let sent = 20; sent < 50; sent++) {
    await owner.ask(`DELETE /api/members/${id}`);
    ({ id } = (await invite(owner, newEmail())).body);
  }
  await owner.ask(`DELETE /api/members/${id}`);
  expect((await invite(owner, newEmail())).status).toBe(429);
});

test('an instructor sees the seats, without their billing, until made an admin', async () => {
  const owner = await school();
  const { id, inAccount } = await addMember(t, owner, 'instructor');
  const suite = (await owner.licences()).find(({ kind }) => kind === 'suite');
  const seat = { kind: 'trainer', subscriptionId: null, state: { nextPayment: null } };
  expect(await inAccount.licences()).toMatchObject([seat, seat, seat]);
  for (const query of [
    'kind=suite',
    `search=${suite.key}`,
    `subscriptionId=${suite.subscriptionId}`,
  ])
    expect((await inAccount.ask(`GET /api/licences?${query}`)).licences).toEqual([]);
  expect((await inAccount.ask('GET /api/licence-summary')).products).toMatchObject([{ product }]);
  expect(await codeOf(inAccount, `GET /api/licences/${suite.id}/devices`)).toBe('not-found');

  await owner.ask(`PUT /api/members/${id}/role`, { role: 'admin' });
  expect(await inAccount.licences()).toEqual(await owner.licences());
});

test('the seats that the owner holds at another school are not the account’s', async () => {
  const [owner, other] = [await t.customer(), await school()];
  await other.ask('POST /api/seat-assignments', {
    product,
    students: [{ email: owner.email }],
    className: 'Evening',
  });
  const end = { lastDay: `${t.shop.now().getUTCFullYear() + 1}-06-01`, timeZone: 'UTC' };
  await other.ask('POST /api/course-ends', { className: 'Evening', end });
  const [seat] = (await owner.ask('GET /api/held-seats')).seats;
  const { inAccount } = await addMember(t, owner, 'admin');
  expect((await inAccount.ask('GET /api/held-seats')).seats).toEqual([]);
  expect(await codeOf(inAccount, `GET /api/licences/${seat.id}/devices`)).toBe('not-found');
  expect(JSON.stringify(await inAccount.ask('GET /api/account-history'))).not.toContain('seat');
});

test('a header that is no id is refused, and a trusted site may send one', async () => {
  const person = await t.customer();
  expect((await person.on('school').call('GET /api/licences')).status).toBe(400);
  expect(await codeOf(person.on(randomUUID()), 'GET /api/licences')).toBe('not-a-member');
  const [{ id }] = await accountsOf(person);
  expect(await person.on(id.toUpperCase()).licences()).toEqual([]);
  const { headers } = await t.call('OPTIONS /api/licences', {
    headers: { origin: 'https://trusted.example', 'access-control-request-method': 'GET' },
  });
  expect(headers.get('access-control-allow-headers')).toContain('aerodeck-account');
});

test('of two admins who remove each other at once, one stays', async () => {
  const owner = await t.customer();
  const [one, two] = [await addMember(t, owner, 'admin'), await addMember(t, owner, 'admin')];
  await Promise.all([
    one.inAccount.call(`DELETE /api/members/${two.id}`),
    two.inAccount.call(`DELETE /api/members/${one.id}`),
  ]);
  expect((await members(owner)).map(({ state }) => state).sort()).toEqual(['joined', 'left']);
});

test('the keys that a removed instructor could see are replaced once, as shown', async () => {
  const [owner, student] = [await school(), await t.customer()];
  const { id, inAccount } = await addMember(t, owner, 'instructor');
  await inAccount.ask('POST /api/seat-assignments', {
    product,
    students: [{ email: student.email }],
  });
  const [preview, replace] = [
    `GET /api/members/${id}/keys`,
    `POST /api/members/${id}/replace-keys`,
  ];
  expect(await codeOf(owner, replace)).toBe('still-a-member');
  await owner.ask(`DELETE /api/members/${id}`);
  await owner.ask(`DELETE /api/members/${id}`);
  expect(await codeOf(inAccount, 'GET /api/licences')).toBe('not-a-member');

  await t.advance(1);
  await owner.buy({ product, quantity: 1 });
  const before = await owner.licences();
  const stale = await owner.ask(preview);
  const device = new TestDevice(t, before.find(({ holder }) => holder).key);
  await device.claims();
  expect(await codeOf(owner, replace, stale)).toBe('plan-changed');
  const shown = await owner.ask(preview);
  expect(shown).toMatchObject({ keys: 3, holders: 1, devices: 1, transfers: 0 });
  const answers = await Promise.all([owner.call(replace, shown), owner.call(replace, shown)]);
  expect(answers.map(({ body }) => body.replaced).sort()).toEqual([0, 3]);

  const after = await owner.licences();
  const changed = after.map(({ key }, index) => key !== before[index].key);
  expect(changed).toEqual([false, true, true, true, false]);
  expect((await device.refresh()).status).not.toBe(200);
  expect((await student.mail()).at(-1).text).toContain(after.find(({ holder }) => holder).key);
});

test('someone who was ever an admin could see the Suites’ keys too', async () => {
  const owner = await school();
  const { id, person } = await addMember(t, owner, 'admin');
  await owner.ask(`PUT /api/members/${id}/role`, { role: 'instructor' });
  await person.ask(`DELETE /api/members/${id}`);
  expect((await owner.mail()).at(-1).subject).toBe('Someone has left your account');
  expect(await owner.ask(`GET /api/members/${id}/keys`)).toMatchObject({ keys: 4 });
});

test('staff see and export memberships, and an erasure ends them', async () => {
  const owner = await school();
  await owner.ask('PUT /api/account-name', { name: 'Sky School' });
  const { person, inAccount } = await addMember(t, owner, 'admin');
  await inAccount.ask('POST /api/seat-assignments', { product, students: [{ email: newEmail() }] });
  const [own, shared] = await accountsOf(person);
  const read = async (path) =>
    (await t.call(`GET /api/admin/customers/${path}`, { token: t.options.adminToken })).body;
  expect((await read(shared.id)).members).toMatchObject([{ email: person.email, role: 'admin' }]);
  expect((await read(own.id)).memberships).toMatchObject([{ name: 'Sky School' }]);
  expect((await read(`${shared.id}/timeline`)).entries[0].actorName).toBe(person.email);
  expect(await operator.ask('customers/export', { email: person.email })).toMatchObject({
    members: [{ account: owner.email, role: 'admin' }],
    actions: [{ kind: 'member-joined' }, { kind: 'seat-assigned' }],
  });

  const erasure = { email: owner.email, revokeLicences: true };
  expect((await operator.call('customers/erase', erasure)).body.detail).toContain('has members');
  await operator.ask('customers/erase', { email: person.email });
  expect(await members(owner)).toEqual([]);
  expect(JSON.stringify(await owner.ask('GET /api/account-history'))).not.toContain(person.email);
  await operator.ask('customers/erase', erasure);
  expect(
    JSON.stringify([await read(shared.id), await read(`${shared.id}/timeline`)]),
  ).not.toContain('Sky');
});
