import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { products, TestCustomer } from '../../testing/test-customer';
import { accountsOf, addMember } from '../../testing/test-members';
import { usePool } from '../../testing/test-pool';
import { useShop } from '../../testing/test-shop';

const { identity, now, sign } = await usePool();
const t = useShop(() => ({ identity }));
const suite = { product: products.suite, quantity: 1 };
const newEmail = () => `${randomUUID()}@example.com`;
const roles = async (who) => (await accountsOf(who)).map(({ email, role }) => [email, role]);
const keys = async (who) => (await who.licences()).map(({ key }) => key);

async function user() {
  const [sub, email] = [randomUUID(), newEmail()];
  const moveTo = async (to) => new TestCustomer(t, to, await sign({ sub, email: to, iat: now }));
  return Object.assign(new TestCustomer(t, email, await sign({ sub, email })), { moveTo });
}

async function school() {
  const [owner, person] = [await user(), await user()];
  const { subscriptionId } = await owner.buy(suite);
  const { id, inAccount } = await addMember(t, owner, 'instructor', person);
  const [{ id: accountId }] = await accountsOf(owner);
  const [offer, take] = [`/api/members/${id}/hand-over`, `POST /api/members/${id}/take-over`];
  return { owner, person, inAccount, id, accountId, subscriptionId, offer, take };
}

describe('handing over', () => {
  test('moves the account and its receipts, and leaves each person what is personal', async () => {
    const { owner, person, accountId, subscriptionId, offer, take } = await school();
    const colleague = await addMember(t, owner, 'admin', await user());
    const [other, product] = [await user(), products.trainer];
    await other.buy({ product, quantity: 2 });
    const students = [{ email: owner.email }, { email: person.email }];
    await other.ask('POST /api/seat-assignments', { product, students });
    await addMember(t, other, 'instructor', owner);
    const held = () => Promise.all([owner, person].map((one) => one.ask('GET /api/held-seats')));
    const before = { keys: await keys(owner), held: await held() };

    expect((await person.call(take)).body.code).toBe('out-of-date');
    await owner.ask(`POST ${offer}`);
    const answers = await Promise.all([person.call(take), person.call(take)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);

    expect(await roles(person)).toEqual([[person.email, 'owner']]);
    expect(await roles(owner)).toEqual([
      [owner.email, 'owner'],
      [other.email, 'instructor'],
      [person.email, 'admin'],
    ]);
    expect({ keys: await keys(person), held: await held() }).toEqual(before);
    expect(await keys(owner)).toEqual([]);
    expect(await keys(colleague.inAccount)).toEqual(before.keys);
    const again = await owner.on(accountId).call(`POST /api/members/${colleague.id}/hand-over`);
    expect(again.body.code).toBe('account-owner-only');
    await t.runJobs();
    expect((await t.shop.paddle.subscriptions.payer(subscriptionId)).email).toBe(person.email);
    await owner.buy(suite);
    expect(await keys(person)).toEqual(before.keys);
  });

  test('is refused to a member with licences of their own, and the owner is not told why', async () => {
    const { owner, person, offer, take } = await school();
    await person.buy(suite);
    const before = [await keys(owner), await keys(person)];
    await owner.ask(`POST ${offer}`);
    expect((await person.call(take)).body.code).toBe('has-own-account');
    expect([await keys(owner), await keys(person)]).toEqual(before);
  });

  test('ends when withdrawn, declined, offered to another or left for 14 days', async () => {
    const { owner, person, offer, take } = await school();
    const other = await addMember(t, owner, 'admin', await user());
    for (const end of [
      () => owner.ask(`DELETE ${offer}`),
      () => person.ask(`DELETE ${offer}`),
      () => owner.ask(`POST /api/members/${other.id}/hand-over`),
      () => t.advance(15),
    ]) {
      await owner.ask(`POST ${offer}`);
      await end();
      expect((await person.call(take)).body.code).toBe('out-of-date');
    }
  });
});

describe('a change of address', () => {
  test('keeps a membership, and of two in one account the one with more rights', async () => {
    const { owner, person, accountId } = await school();
    const { person: second } = await addMember(t, owner, 'admin', await user());
    const moved = await person.moveTo(second.email);
    expect(await keys(moved.on(accountId))).toEqual(await keys(owner));
    expect((await owner.ask('GET /api/members')).members).toMatchObject([{ role: 'admin' }]);
  });

  test('takes a shared account along to an address that owns nothing', async () => {
    const { owner, person, accountId } = await school();
    const moved = await owner.moveTo(newEmail());
    expect(await keys(moved)).toHaveLength(1);
    expect((await accountsOf(person))[1]).toMatchObject({ id: accountId, email: moved.email });
  });

  test('into a shared account, by someone who owns nothing, keeps that account’s id', async () => {
    const { owner, person, accountId } = await school();
    const newcomer = await user();
    await accountsOf(newcomer);
    expect(await keys(await newcomer.moveTo(owner.email))).toHaveLength(1);
    expect((await accountsOf(person))[1].id).toBe(accountId);
  });

  test.each(['from', 'to'])('%s a shared account merges no licences', async (direction) => {
    const [{ owner }, hobbyist] = [await school(), await user()];
    await hobbyist.buy(suite);
    const [mover, other] = direction === 'from' ? [owner, hobbyist] : [hobbyist, owner];
    const before = [await keys(other), await keys(mover)];
    const moved = await mover.moveTo(other.email);
    const [, left] = await accountsOf(moved);
    expect(left).toMatchObject({ email: mover.email, role: 'admin' });
    expect([await keys(moved), await keys(moved.on(left.id))]).toEqual(before);
    expect((await mover.call('GET /api/licences')).status).toBe(401);
    expect((await moved.mail()).at(-1).text).toContain('were not merged');
  });
});
