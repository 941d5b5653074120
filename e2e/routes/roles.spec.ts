import { expect, test } from '../support/test';
import { attemptsOn } from './attempts';
import { call, readOperations, type Operation } from './operations';
import { createSchool, joinAccount } from './school';

test.use({ baseURL: undefined });

/** What instructors may call. Any other route that is opened to them fails the walk. */
const forInstructors =
  /\/api\/(seats?\b|course-|activations\/offline|licence-summary|licences($|\/))/;

/** How each caller is refused by the routes of each access. Otherwise they are let in. */
const outsider = { owner: 'not-a-member', admin: 'not-a-member', instructor: 'not-a-member' };
const refusals = {
  'the owner': {},
  'an admin': { owner: 'account-owner-only' },
  'an instructor': { owner: 'account-owner-only', admin: 'seats-only' },
  'a removed admin': outsider,
  'an invited admin': outsider,
  'an admin of another account': outsider,
};

/** An open route that takes an id token asks for an admin's. One for any user is personal. */
const accessOf = ({ access, isOpen }: Operation) => access ?? (isOpen ? 'admin' : 'personal');

async function become(caller: string, shop, { owner, asOwner }) {
  if (caller === 'the owner') return owner;
  const user = await shop.createUser();
  if (caller === 'an invited admin') {
    await asOwner('/api/members', { email: user.email, role: 'admin' });
    return user;
  }
  const host = caller.includes('another') ? await shop.createUser() : owner;
  const id = await joinAccount(
    shop,
    host,
    user,
    caller === 'an instructor' ? 'instructor' : 'admin',
  );
  if (caller === 'a removed admin') {
    await shop.api(`/api/members/${id}`, { method: 'DELETE', token: owner.idToken });
  }
  return user;
}

for (const [caller, refused] of Object.entries(refusals)) {
  test(`every customer route is tried as ${caller}`, async ({ shop }) => {
    const school = await createSchool(shop);
    const { idToken } = await become(caller, shop, school);
    const attempts = attemptsOn(school);
    const order = Object.keys(attempts);
    const operations = (await readOperations(shop))
      .filter(({ schemes }) => schemes.includes('idToken'))
      .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
    expect(operations.length).toBeGreaterThan(40);

    const isManager = !('admin' in refused);
    const billing = [school.order.id, school.order.transactionId, school.subscriptionId];
    const hidden = [
      ...(isManager ? [] : [...billing, school.suite.key, school.suite.id, '"amount"']),
      ...(refused === outsider ? [school.otherSeat.key, school.classmate] : []),
    ];
    const view = () =>
      Promise.all(
        ['licences', 'subscriptions', 'members'].map((one) => school.asOwner(`/api/${one}`)),
      );
    const before = await view();

    for (const operation of operations) {
      const { name } = operation;
      const [attempt, access] = [attempts[name], accessOf(operation)];
      expect.soft(attempt, `${name} is in attempts.ts`).toBeDefined();
      if (!attempt) continue;
      const headers = { ...attempt.headers, 'aerodeck-account': school.customerId };
      const { status, text } = await call(shop, operation, { ...attempt, headers }, idToken);
      const label = `${name}: ${status} ${text.slice(0, 200)}`;

      expect
        .soft(
          hidden.filter((secret) => text.includes(secret)),
          label,
        )
        .toEqual([]);
      if (access === 'instructor') expect.soft(name).toMatch(forInstructors);
      if (refused[access]) {
        expect.soft([status, JSON.parse(text).code], label).toEqual([403, refused[access]]);
      } else if (access !== 'personal') {
        expect.soft([200, 201, 204, 409], label).toContain(status);
      } else if (attempt.path && !isManager) {
        expect.soft([403, 404], label).toContain(status);
      } else expect.soft(status, label).toBeLessThan(500);
    }
    // A sign-out is the caller's own, so the owner can still look.
    if (refused === outsider) expect(await view()).toEqual(before);
    else if (caller !== 'the owner') await view();
  });
}
