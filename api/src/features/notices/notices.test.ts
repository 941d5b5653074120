import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { createShop } from '../../app/create-api';
import { customerAt } from '../../domain/customers/customers';
import { writeProperty } from '../../domain/schema/properties';
import { addDays, formatDay, formatLastDay } from '../../platform/time';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';
import { lockWholeCustomers, mergeCustomers } from '../../workflows/merge-customers';

const t = useShop();
const operator = new TestOperator(t);
const annualSeat = 'win-fms-trainer-b738-personal-annual';
const day = (time) => formatDay(new Date(time));
const lastDay = ({ state }) => formatLastDay(new Date(state.endsAt));

/** Someone whose `news` is the mail since it was last asked for, keys aside. */
async function reader() {
  const customer = await t.customer();
  let seen = 0;
  customer.news = async () => {
    await t.runJobs();
    const fresh = (await customer.mail()).slice(seen);
    seen += fresh.length;
    return fresh.filter(({ subject }) => !subject.startsWith('Your licence key'));
  };
  return customer;
}

async function buyer(product, quantity, more = {}) {
  const owner = await reader();
  const order = await owner.buy({ product, quantity, ...more });
  const id = order.subscriptionId;
  return { owner, order, id, path: `/api/subscriptions/${id}` };
}

/** Every seat has a student, in the order of `owner.licences()`. */
async function school(product, seats) {
  const bought = await buyer(product, seats);
  const students = await Promise.all(Array.from({ length: seats }, reader));
  const body = { product, students: students.map(({ email }) => ({ email })) };
  await bought.owner.ask('POST /api/seat-assignments', body);
  return { ...bought, students };
}

const mail = (subject, ...parts) => ({
  subject,
  text: expect.stringMatching(
    new RegExp(parts.map((part) => part.replace(/[.()]/g, '\\$&')).join('.*'), 's'),
  ),
});

async function importRows(...rows) {
  const blank = { holder: '' };
  const all = rows.map((row) => ({ key: randomUUID(), purchased: '2020-05-18', ...blank, ...row }));
  const body = [Object.keys(all[0]), ...all.map(Object.values)].join('\n');
  const answer = await t.call('POST /api/admin/licences/import', { body, token: 'the-operator' });
  expect(answer.body).toMatchObject({ outcome: 'imported' });
}

describe('a renewal', () => {
  test('is announced 30 days ahead, once each year, with what is then charged', async () => {
    const { owner, id } = await buyer(annualSeat, 12);
    const [{ nextPayment }] = await owner.subscriptions();
    await t.advance(333);
    expect(await owner.news()).toEqual([]);
    await t.advance(4);
    const [notice, ...others] = await owner.news();
    expect(notice.subject).toBe(`Your subscription renews on ${day(nextPayment.date)}`);
    expect(others).toEqual([]);
    await t.advance(10);
    expect(await owner.news()).toEqual([]);

    await t.advance(355);
    const [{ details }] = await t.paddle(
      `GET /transactions?subscription_id=${id}&origin=subscription_recurring`,
    );
    const announced = /€([\d,.]+) excluding VAT/.exec(notice.text)[1].replace(/\D/g, '');
    expect(announced).toBe(details.totals.subtotal);
    expect(await owner.news()).toMatchObject([mail(expect.stringContaining('renews on'), '12 × ')]);
  });

  test('that was announced is corrected by the mail of seats that are added before it', async () => {
    const { owner, put } = await subscribeTo(t, 2, annualSeat);
    await t.advance(340);
    await t.runJobs();
    await put({ seats: 3, dueNow: 49_900 });
    const [{ nextPayment }] = await owner.subscriptions();
    expect((await owner.mail()).slice(-2)).toMatchObject([
      mail(expect.stringContaining('renews on'), '€998.00'),
      mail('Your licence key', day(nextPayment.date), '€1,497.00'),
    ]);
  });

  test.each([
    ['a switch to annual', ({ switchToAnnual }) => switchToAnnual(), '€1,497.00'],
    [
      'a switch and a lower count',
      async ({ switchToAnnual, put }) => {
        await switchToAnnual();
        await put({ product: annualSeat, seats: 2, dueNow: 0 });
      },
      '€998.00',
    ],
    [
      'an early renewal of the seats',
      async ({ owner, post, ids }) => {
        await post('stop');
        await owner.buy({ product: annualSeat, licenceIds: ids });
      },
      '€1,497.00',
    ],
  ])('after %s is announced once, as the account has it', async (_, change, amount) => {
    const bought = await subscribeTo(t, 3);
    const { owner, post } = bought;
    const switchToAnnual = async () => post('annual', (await post('annual-preview')).body);
    await change({ ...bought, switchToAnnual });
    await t.advance(340);
    await t.runJobs();
    const [{ nextPayment }] = await owner.subscriptions();
    const reminders = (await owner.mail()).filter(({ subject }) => subject.includes('renews on'));
    expect(reminders).toMatchObject([
      mail(`Your subscription renews on ${day(nextPayment.date)}`, `${amount} excluding VAT`),
    ]);
  });

  test('that is monthly is not announced, and its students hear nothing while its news is late', async () => {
    const { owner, students } = await school(products.trainer, 1);
    await t.advance(26);
    expect(await owner.news()).toEqual([]);
    await t.control('webhooks', { mode: 'drop' });
    await t.advance(25);
    await t.shop.jobs.run('notices');
    expect([await owner.news(), await students[0].news()]).toEqual([[], []]);
  });

  test('that fails says what is due, until when the seats work, and where to pay', async () => {
    const { owner, id, students } = await school(products.trainer, 2);
    await t.control(`subscriptions/${id}/card`, { declines: true });
    await t.advance(32);
    const [seat] = await owner.licences();
    expect(await owner.news()).toMatchObject([
      mail(
        'Your renewal could not be paid',
        '€99.98 excluding VAT',
        day(seat.state.nextPayment.date),
        `Works until ${lastDay(seat)}`,
        `${t.url}/subscriptions`,
      ),
    ]);
    expect(await students[0].news()).toEqual([]);

    await t.advance(15);
    expect(await owner.news()).toEqual([]);
    expect(await students[0].news()).toMatchObject([{ subject: 'Your seat has ended' }]);
    await t.control(`subscriptions/${id}/cancel`);
    await t.advance(1);
    expect(await owner.news()).toMatchObject([
      mail(
        'Your subscription is cancelled',
        'was not paid',
        `Was paid until ${formatLastDay(new Date(seat.paidUntil))}`,
      ),
    ]);
    expect(await students[0].news()).toEqual([]);
  });
});

describe('a cancellation', () => {
  test('is confirmed once, and the end of support is announced 30 days ahead', async () => {
    const { owner, path } = await buyer(products.suite, 2);
    await owner.ask(`POST ${path}/stop`, {});
    const [suite] = await owner.licences();
    const until = `Support until ${lastDay(suite)}`;
    expect(await owner.news()).toMatchObject([
      mail('Your subscription is cancelled', suite.key.slice(-5), until),
    ]);
    await t.advance(340);
    expect(await owner.news()).toMatchObject([
      mail(`Your support ends on ${lastDay(suite)}`, until),
    ]);
    await t.advance(40);
    expect(await owner.news()).toEqual([]);
  });

  test('is confirmed again after resuming, and near the end needs no reminder', async () => {
    const { owner, path } = await buyer(products.trainer, 1);
    await owner.ask(`POST ${path}/stop`, {});
    expect(await owner.news()).toHaveLength(1);
    await owner.ask(`POST ${path}/resume`, {});
    await t.advance(26);
    expect(await owner.news()).toEqual([]);
    await owner.ask(`POST ${path}/stop`, {});
    expect(await owner.news()).toMatchObject([{ subject: 'Your subscription is cancelled' }]);
    await t.advance(1);
    expect(await owner.news()).toEqual([]);
  });

  test('of monthly seats gives one reminder a week ahead, and tells each student at the end', async () => {
    const { owner, path, students } = await school(products.trainer, 4);
    await owner.ask(`POST ${path}/stop`, {});
    await t.advance(5);
    expect(await owner.news()).toHaveLength(1);
    await t.advance(21);
    const [seat] = await owner.licences();
    expect(await owner.news()).toMatchObject([
      mail(`Your 4 seats end on ${lastDay(seat)}`, '4 seats are assigned'),
    ]);
    await t.advance(6);
    for (const student of students) {
      expect(await student.news()).toMatchObject([
        mail('Your seat has ended', owner.email, lastDay(seat)),
      ]);
    }
  });

  test('that has taken effect leads from the reminder to the renewal of seats', async () => {
    const { owner, id } = await buyer(annualSeat, 2);
    await t.control(`subscriptions/${id}/cancel`);
    await owner.news();
    await t.advance(340);
    expect(await owner.news()).toMatchObject([
      mail(expect.stringContaining('2 seats end'), `${t.url}/my/renew`),
    ]);
  });

  test('is not mailed when a transfer has left nothing to renew, and the new owner is reminded', async () => {
    const [{ owner }, heir] = [await buyer(products.suite, 1), await reader()];
    const [suite] = await owner.licences();
    const { id } = await owner.ask('POST /api/transfers', {
      licenceId: suite.id,
      email: heir.email,
    });
    await heir.ask(`POST /api/transfers/${id}/accept`);
    await heir.news();
    await t.advance(340);
    expect((await owner.news()).map(({ subject }) => subject)).toEqual([
      'You offered to transfer a licence',
      'Your licence has been transferred',
    ]);
    expect(await heir.news()).toMatchObject([
      mail(`Your support ends on ${lastDay(suite)}`, 'Extend support'),
    ]);
  });
});

test('a lower count tells the owner once, and only the students whose seats stop', async () => {
  const { owner, path, students } = await school(products.trainer, 4);
  await owner.ask(`PUT ${path}/seats`, { product: products.trainer, seats: 2, dueNow: 0 });
  const seats = await owner.licences();
  expect(await owner.news()).toMatchObject([
    mail('Part of your subscription will not renew', '2 × ', '€99.98 excluding VAT'),
  ]);
  for (const student of students) {
    const seat = seats.find(({ holder }) => holder.email === student.email);
    const expected = seat.renews ? [] : [{ subject: `Your seat ends on ${lastDay(seat)}` }];
    expect(await student.news()).toMatchObject(expected);
  }
});

describe('a refund', () => {
  test('in full is one mail to the owner and one to each student', async () => {
    const { owner, order, students } = await school(products.trainer, 2);
    await t.control(`transactions/${order.transactionId}/refund`);
    expect(await owner.news()).toMatchObject([
      mail('We have refunded €118.98', 'No longer works', 'does not renew'),
    ]);
    expect(await students[1].news()).toMatchObject([{ subject: 'Your seat has ended' }]);
    await t.advance(40);
    expect([await owner.news(), await students[1].news()]).toEqual([[], []]);
  });

  test('is mailed only once approved, and says what a part of it takes away', async () => {
    const { owner, order } = await buyer(products.suite, 1, { addOns: ['hud'] });
    const refund = (body) => t.control(`transactions/${order.transactionId}/refund`, body);
    const { id } = await refund({
      line: order.lineIds[0],
      amount: 1000,
      status: 'pending_approval',
    });
    expect(await owner.news()).toEqual([]);
    await t.control(`adjustments/${id}/approve`);
    expect(await owner.news()).toMatchObject([
      mail('We have refunded €10.00', 'changes none of your licences', '€120.00 excluding VAT'),
    ]);

    const addOn = t.shop.db.selectFrom('grants').selectAll().where('lineId', 'in', order.lineIds);
    await refund({ line: (await addOn.where('addOn', '=', 'hud').executeTakeFirst()).lineId });
    expect(await owner.news()).toMatchObject([
      mail('We have refunded €1,190.00', 'Support until', 'No longer included'),
    ]);
  });

  test('that moves the other seats to a dearer tier waits for their new price', async () => {
    const { owner, put, increases } = await subscribeTo(t, 5);
    await put({ seats: 12, dueNow: 100_000 });
    await t.runJobs();
    await t.control(`transactions/${(await increases())[0]}/refund`);
    for (const job of ['events', 'notices']) await t.shop.jobs.run(job);
    await t.runJobs();
    expect((await owner.mail()).at(-1)).toMatchObject(
      mail(expect.stringContaining('We have refunded'), '€249.95 excluding VAT'),
    );
  });

  test('of a renewal gives the day on which support ended', async () => {
    const { owner, id } = await buyer(products.suite, 1);
    await t.advance(370);
    const [renewal] = await t.paddle(
      `GET /transactions?subscription_id=${id}&origin=subscription_recurring`,
    );
    await t.control(`transactions/${renewal.id}/refund`);
    const news = await owner.news();
    const [suite] = await owner.licences();
    expect(news).toMatchObject([
      mail('We have refunded €142.80', `Support ended on ${lastDay(suite)}`),
    ]);
  });
});

describe('nothing is sent twice', () => {
  test('by several replicas, or for repeated events', async () => {
    const { owner, order, id, students } = await school(products.trainer, 3);
    await t.control(`transactions/${order.transactionId}/refund`);
    for (const job of ['events', 'subscriptions', 'events', 'subscriptions'])
      await t.shop.jobs.run(job);
    const replicas = [1, 2, 3, 4].map(() => createShop(t.options));
    for (const job of ['notices', 'mail'])
      await Promise.all(replicas.map(({ jobs }) => jobs.run(job)));
    await operator.replay([order.transactionId, id]);
    await t.advance(1);
    for (const one of [owner, ...students]) expect(await one.news()).toHaveLength(1);
  });

  test('after two customers are merged', async () => {
    const [{ owner, path }, heir] = [await buyer(products.suite, 1), await reader()];
    await owner.ask(`POST ${path}/stop`, {});
    await t.advance(340);
    expect(await owner.news()).toHaveLength(1);
    const ids = [];
    for (const { email } of [owner, heir]) ids.push((await customerAt(t.shop.db, email)).id);
    await t.shop.db
      .transaction()
      .execute(async (tx) => mergeCustomers(await lockWholeCustomers(tx, ids), ...ids));
    await t.advance(1);
    expect(await heir.news()).toEqual([]);
  });
});

describe('nothing is sent about the past', () => {
  test('after an import, but what is still to come is', async () => {
    const [owner, former, present] = [await reader(), await reader(), await reader()];
    const seat = (holder, days) => ({
      email: owner.email,
      product: annualSeat,
      support_until: addDays(t.shop.now(), days).toISOString(),
      holder: holder.email,
    });
    await importRows(seat(former, -2), seat(present, 40));
    await t.advance(1);
    expect([await owner.news(), await former.news()]).toEqual([[], []]);
    await t.advance(10);
    expect(await owner.news()).toMatchObject([
      mail(expect.stringMatching(/^Your seat ends on/), 'Renew'),
    ]);
    await t.advance(30);
    expect([await former.news(), await present.news()]).toMatchObject([
      [],
      [{ subject: 'Your seat has ended' }],
    ]);
  });

  test('after an upgrade, but what is still to come is', async () => {
    const [refunded, failed] = [
      await school(products.trainer, 1),
      await school(products.trainer, 1),
    ];
    const stopped = await school(annualSeat, 2);
    const cancelled = await buyer(products.suite, 1);
    await t.control(`transactions/${refunded.order.transactionId}/refund`);
    await t.control(`subscriptions/${failed.id}/card`, { declines: true });
    await stopped.owner.ask(`PUT ${stopped.path}/seats`, {
      product: annualSeat,
      seats: 1,
      dueNow: 0,
    });
    await cancelled.owner.ask(`POST ${cancelled.path}/stop`, {});
    await t.advance(48);
    await writeProperty(t.shop.db, 'past-is-unnoted', 'yes');

    const everyone = [refunded, failed, stopped, cancelled].flatMap(({ owner, students = [] }) => [
      owner,
      ...students,
    ]);
    for (const one of everyone) expect(await one.news()).toEqual([]);
    await t.control(`subscriptions/${failed.id}/cancel`);
    await t.advance(292);
    expect(await cancelled.owner.news()).toMatchObject([
      { subject: expect.stringMatching(/^Your support ends/) },
    ]);
  });
});

test('notices are exported, and an erased customer is in none and gets no mail', async () => {
  const { owner, path } = await buyer(products.suite, 1);
  const { id } = await customerAt(t.shop.db, owner.email);
  await t.advance(340);
  await owner.news();
  const { email } = owner;
  expect((await operator.ask('customers/export', { email })).notices).toMatchObject([
    { kind: 'renewal-ahead' },
  ]);
  await owner.ask(`POST ${path}/stop`, {});
  // An erasure is refused while one of the customer's events is still to be applied.
  await t.advance(0);
  const { pseudonym } = await operator.ask('customers/erase', { email, revokeLicences: true });
  await t.advance(1);
  await t.runJobs();
  const { rows } = await sql`select kind from notices where customer_id = ${id}
    union all select subject from outbox where recipient in (${email}, ${pseudonym})`.execute(
    t.shop.db,
  );
  expect(rows).toEqual([]);
});
