import { addMonths } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { addDays } from '../../platform/time';
import { send } from '../../testing/send';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { invoiceFor } from '../../testing/test-invoice';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const staff = new TestOperator(t);
const times = (count, status) => Array(count).fill(status);

async function paidYear(lines) {
  const invoiced = await invoiceFor(t, lines);
  await invoiced.pay(invoiced.id);
  const [{ paidUntil }] = await invoiced.owner.licences();
  const wait = async (daysPastEnd) => {
    await t.advance((addDays(new Date(paidUntil), daysPastEnd) - t.shop.now()) / 86_400_000);
    await t.runJobs();
  };
  const state = async () => (await invoiced.owner.licences())[0].state;
  return { ...invoiced, paidUntil, wait, state };
}

test('a renewal is invoiced with the new purchase order, and seats work through its terms', async () => {
  const { owner, subscriptionId, paidUntil, wait, state, latest, pay, statuses } = await paidYear();
  const path = `/api/subscriptions/${subscriptionId}`;
  await wait(-20);
  expect((await owner.mail()).at(-1).text).toMatch(/we will invoice €[\s\S]*PO-4711/);
  const settings = { purchaseOrder: 'PO-5000', financeEmail: 'bursar@example.org' };
  expect((await owner.ask(`PUT ${path}/invoicing`, settings)).invoicing).toMatchObject(settings);
  expect((await owner.call(`POST ${path}/card-update`)).body.code).toBe('by-invoice');

  await wait(25);
  const renewal = await latest();
  expect(renewal).toMatchObject({ reason: 'renewal', status: 'open', purchaseOrder: 'PO-5000' });
  const copies = await send(t.sandbox.url, `GET /control/mail?to=${settings.financeEmail}`);
  expect(copies.body).toMatchObject([{ subject: `Paddle: invoice ${renewal.number}` }]);
  const endsAt = addDays(new Date(paidUntil), 44).toISOString();
  const nextPayment = { date: renewal.dueAt, overdue: false };
  expect(await state()).toMatchObject({ covers: 'use-and-updates', endsAt, nextPayment });
  expect(await owner.subscriptions()).toMatchObject([
    {
      nextPayment: { date: renewal.dueAt, amount: renewal.net },
      items: [{ cover: { endsAt } }],
      invoicing: { unpaid: [renewal] },
    },
  ]);
  const [{ key }] = await owner.licences();
  expect((await new TestDevice(t, key).claims()).validUntil).toBe(endsAt);
  expect((await owner.call(`POST ${path}/stop`, {})).body.code).toBe('invoice-unpaid');

  await wait(31);
  expect(await state()).toMatchObject({ endsAt, nextPayment: { overdue: true } });
  await wait(45);
  expect(await statuses()).toEqual(times(10, 'expired'));
  await pay(renewal.id);
  expect(await state()).toMatchObject({ endsAt: renewal.term.endsAt, inGrace: false });
  const subjects = (await owner.mail()).map(({ subject }) => subject.replace(/ on .*/, ''));
  expect(subjects.slice(2)).toEqual([
    'Your subscription renews',
    'Your invoice is due',
    'Your invoice is overdue',
  ]);
});

test('a Suite keeps its support until the renewal is due', async () => {
  const { paidUntil, wait, state } = await paidYear([{ product: products.suite, quantity: 1 }]);
  const endsAt = addDays(new Date(paidUntil), 30).toISOString();
  await wait(29);
  expect(await state()).toMatchObject({ covers: 'use-and-updates', endsAt });
  await wait(31);
  expect(await state()).toMatchObject({ covers: 'use', endsAt });
});

test('cancelling a renewal ends the subscription, and some seats can be renewed by invoice', async () => {
  const { owner, wait, latest, atPaddle, statuses, pay } = await paidYear();
  await wait(3);
  await owner.ask(`POST /api/invoices/${(await latest()).id}/cancel`);
  expect((await atPaddle()).status).toBe('canceled');
  expect(await statuses()).toEqual(times(10, 'expired'));

  const licenceIds = (await owner.licences()).slice(0, 4).map(({ id }) => id);
  const order = await owner.orderByInvoice([{ product: products.annualTrainer, licenceIds }]);
  const again = [{ product: products.annualTrainer, licenceIds: licenceIds.slice(3) }];
  await expect(owner.orderByInvoice(again)).rejects.toThrow('already-invoiced');
  await pay(order.transactionId);
  expect(await statuses()).toEqual([...times(4, 'active'), ...times(6, 'expired')]);
});

test('seats that end while their invoice is open lose no day', async () => {
  const { owner, subscriptionId, paidUntil, wait, pay } = await paidYear();
  await owner.ask(`POST /api/subscriptions/${subscriptionId}/stop`, {});
  await wait(-5);
  const licenceIds = (await owner.licences()).map(({ id }) => id);
  const order = await owner.orderByInvoice([{ product: products.annualTrainer, licenceIds }]);
  await wait(10);
  await pay(order.transactionId);
  const [{ paidUntil: renewed }] = await owner.licences();
  expect(renewed).toBe(addMonths(new Date(paidUntil), 12).toISOString());
});

test('more seats are invoiced, wait for the payment, and trouble nobody meanwhile', async () => {
  const { addSeats, latest, pay, statuses, atPaddle } = await paidYear();
  expect((await addSeats(14)).body).toMatchObject({
    status: 'pending',
    subscription: { invoicing: { unpaid: [{ reason: 'change' }] } },
  });
  expect((await addSeats(15)).body.code).toBe('invoice-unpaid');
  await t.advance(12);
  await t.skipWaits();
  const invoice = await latest();
  expect([await t.backlog('stuck-subscriptions'), await statuses()]).toEqual([
    [],
    times(10, 'active'),
  ]);
  await pay(invoice.id);
  expect(await statuses()).toEqual(times(14, 'active'));
  expect(await atPaddle()).toEqual({ status: 'active', quantity: 14 });
});

test.each([
  ['open', false, 1],
  ['overdue', false, 31],
  ['overdue and released', true, 31],
])('cancelling an invoice for seats that is %s keeps the rest', async (_, release, days) => {
  const { addSeats, latest, statuses, atPaddle } = await paidYear();
  await addSeats(14);
  const { id } = await latest();
  expect((await atPaddle()).quantity).toBe(10);
  if (release) await staff.ask(`invoices/${id}/release`, {});
  await t.advance(days);
  await staff.ask(`invoices/${id}/cancel`, {});
  await t.runJobs();
  expect(await statuses()).toEqual([...times(10, 'active'), ...times(release ? 4 : 0, 'revoked')]);
  expect(await atPaddle()).toEqual({ status: 'active', quantity: 10 });
  expect((await addSeats(12)).status).toBe(200);
});

test('released seats are not issued again by their payment', async () => {
  const { addSeats, latest, pay, statuses } = await paidYear();
  await addSeats(14);
  const { id } = await latest();
  await staff.ask(`invoices/${id}/release`, {});
  await pay(id);
  expect(await statuses()).toEqual(times(14, 'active'));
  expect(await t.backlog('doubtful-payments')).toEqual([]);
});

test('seats that are unpaid at the renewal are not billed by it, and their invoice lapses', async () => {
  const { owner, addSeats, wait, latest, pay } = await paidYear();
  await wait(-10);
  await addSeats(14);
  await latest();
  const [{ nextPayment }] = await owner.subscriptions();
  await wait(2);
  const renewal = await latest();
  expect(await owner.invoices()).toMatchObject([
    { reason: 'renewal', net: nextPayment.amount },
    { reason: 'change', status: 'cancelled' },
    { reason: 'purchase' },
  ]);
  await pay(renewal.id);
  const ends = (await owner.licences()).map(({ paidUntil }) => paidUntil);
  expect(ends).toEqual(times(10, renewal.term.endsAt));
  expect(await t.backlog('doubtful-payments')).toEqual([]);
});

test('a purchase that gave no keys lapses 90 days after it was due', async () => {
  const [unpaid, released] = [await invoiceFor(t), await invoiceFor(t)];
  await staff.ask(`invoices/${released.id}/release`, {});
  await t.advance(119);
  expect((await unpaid.latest()).status).toBe('overdue');
  await t.advance(2);
  expect((await unpaid.latest()).status).toBe('cancelled');
  expect((await unpaid.atPaddle()).status).toBe('canceled');
  expect((await released.latest()).status).toBe('overdue');
});

test('a renewal that was paid for an order that never was is listed for staff', async () => {
  const { subscriptionId, latest } = await invoiceFor(t);
  await t.advance(370);
  const [{ id }] = await t.paddle(
    `GET /transactions?subscription_id=${subscriptionId}&status=billed`,
  );
  await t.control(`transactions/${id}/pay`);
  await latest();
  expect(await t.backlog('doubtful-payments')).toMatchObject([{ id }]);
});
