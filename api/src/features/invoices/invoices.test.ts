import { expect, test } from '@jest/globals';
import { addDays } from '../../platform/time';
import { send } from '../../testing/send';
import { products, school } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { invoiceFor, tenSeats } from '../../testing/test-invoice';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { PaddleUnavailable } from '../../vendors/paddle/errors';

const t = useShop();
const staff = new TestOperator(t);
const ten = (status) => Array(10).fill(status);
const listed = async (list, id) => (await t.backlog(list)).filter((item) => item.id === id);

test('an invoice waits beyond a day, and its payment brings keys whose term began with it', async () => {
  const { owner, order, id, latest, pay, subjects } = await invoiceFor(t);
  const invoice = await latest();
  expect(invoice).toMatchObject({
    status: 'open',
    number: expect.stringMatching(/^100-/),
    purchaseOrder: 'PO-4711',
    dueAt: addDays(new Date(invoice.issuedAt), 30).toISOString(),
    total: Math.round(invoice.net * 1.23),
    term: { startsAt: invoice.issuedAt },
  });
  expect((await owner.call(`GET /api/invoices/${id}`)).status).toBe(200);

  await t.advance(12);
  await t.skipWaits();
  await t.runJobs();
  expect(await owner.readOrder(order)).toMatchObject({ status: 'pending', invoice, licences: [] });
  expect(await owner.subscriptions()).toEqual([]);
  expect((await owner.ask('GET /api/attention')).unpaidInvoices).toEqual([invoice]);

  await pay(id);
  expect(await owner.readOrder(order)).toMatchObject({
    status: 'fulfilled',
    invoice: { status: 'paid' },
  });
  const licences = await owner.licences();
  expect(licences.map(({ paidUntil }) => paidUntil)).toEqual(ten(invoice.term.endsAt));
  expect(await owner.subscriptions()).toMatchObject([
    { invoicing: { purchaseOrder: 'PO-4711', unpaid: [] } },
  ]);
  expect(await subjects()).toEqual([
    expect.stringMatching(/^Your invoice is due on/),
    'Your licence keys',
  ]);
});

test('the finance address gets Paddle’s invoices and word of a cancellation, and never a key', async () => {
  const [owner, financeEmail] = [await t.customer(), 'accounts@example.org'];
  await owner.pay(await owner.orderByInvoice([tenSeats], { financeEmail }));
  const { transactionId } = await owner.orderByInvoice([tenSeats], { financeEmail });
  await owner.ask(`POST /api/invoices/${transactionId}/cancel`);
  await t.runJobs();
  const { body } = await send(t.sandbox.url, `GET /control/mail?to=${financeEmail}`);
  expect(body.map(({ subject }) => subject)).toEqual([
    ...Array(2).fill(expect.stringMatching(/^Paddle: invoice/)),
    'An invoice is cancelled',
  ]);
});

test('only the signed-in buyer gets an invoice, for no monthly line, with sound details', async () => {
  const [owner, other] = [await t.customer(), await t.customer()];
  const body = { email: owner.email, lines: [tenSeats], invoice: school };
  const refusal = async (change) =>
    (await owner.call('POST /api/orders', { ...body, ...change })).body;
  expect((await t.call('POST /api/orders', { body })).status).toBe(401);
  expect((await other.call('POST /api/orders', body)).body.code).toBe('not-the-owner');
  expect((await refusal({ lines: [{ product: products.trainer, quantity: 1 }] })).code).toBe(
    'monthly-by-invoice',
  );
  expect((await refusal({ invoice: { ...school, company: ' ' } })).detail).toMatch(/company/);
  expect((await refusal({ invoice: { ...school, taxNumber: '12' } })).code).toBe('bad-tax-number');
  const address = { ...school.address, country: 'ZZ' };
  expect((await refusal({ invoice: { ...school, address } })).status).toBe(400);
  t.watch.problems();
  expect((await owner.ask('GET /api/orders')).orders).toEqual([]);
});

test('five orders can be open, also when they are placed at once', async () => {
  const owner = await t.customer();
  const body = { email: owner.email, lines: [tenSeats], invoice: school };
  const answers = await Promise.all(
    Array.from({ length: 8 }, () => owner.call('POST /api/orders', body)),
  );
  expect(answers.map((one) => one.body.code ?? one.status).sort()).toEqual([
    ...Array(5).fill(201),
    ...Array(3).fill('too-many-invoices'),
  ]);
  const [first] = await owner.invoices();
  await owner.ask(`POST /api/invoices/${first.id}/cancel`);
  expect((await owner.call('POST /api/orders', body)).status).toBe(201);
});

test('a repeated request, or one after a lost reply from Paddle, issues one invoice', async () => {
  const owner = await t.customer();
  const body = { email: owner.email, lines: [tenSeats], invoice: school };
  const call = { body, token: owner.token, headers: { 'idempotency-key': owner.email } };
  const { invoices } = t.shop.paddle;
  await t.control('webhooks', { mode: 'drop' });
  const issue = invoices.issue;
  invoices.issue = async (id) => {
    await issue.call(invoices, id);
    invoices.issue = issue;
    throw new PaddleUnavailable('lost');
  };
  expect((await t.call('POST /api/orders', call)).status).toBe(503);
  const again = await Promise.all([1, 2].map(() => t.call('POST /api/orders', call)));
  expect(again[0]).toMatchObject({ status: 201, body: again[1].body });
  expect(await owner.invoices()).toMatchObject([{ id: again[0].body.transactionId }]);
});

test.each([
  ['by the customer', 0, ({ owner, id }) => owner.ask(`POST /api/invoices/${id}/cancel`)],
  [
    'with its order',
    0,
    ({ order }) => t.call(`POST /api/orders/${order.id}/cancel`, { token: order.token }),
  ],
  ['at Paddle', 0, ({ id }) => t.paddle(`PATCH /transactions/${id}`, { status: 'canceled' })],
  ['when overdue, by staff', 31, ({ id }) => staff.ask(`invoices/${id}/cancel`, {})],
  ['when overdue, by a credit at Paddle', 31, ({ id }) => t.control(`transactions/${id}/cancel`)],
])('an invoice cancelled %s leaves no subscription and no key', async (_, days, cancel) => {
  const invoiced = await invoiceFor(t);
  const { owner, order, id, latest, atPaddle, subjects } = invoiced;
  if (days) await t.advance(days);
  await t.runJobs();
  expect(await listed('overdue-invoices', id)).toHaveLength(days ? 1 : 0);
  await cancel(invoiced);

  expect((await latest()).status).toBe('cancelled');
  expect((await atPaddle()).status).toBe('canceled');
  expect(await owner.readOrder(order)).toMatchObject({ status: 'cancelled', paid: false });
  expect([await owner.licences(), await owner.subscriptions()]).toEqual([[], []]);
  expect(await listed('overdue-invoices', id)).toEqual([]);
  expect((await subjects()).slice(1)).toEqual([
    ...(days ? ['Your invoice is overdue'] : []),
    'Your invoice is cancelled',
  ]);
  expect((await owner.ask('GET /api/orders')).orders).toMatchObject([
    { status: 'cancelled', invoices: [], issuedInvoices: [{ status: 'cancelled' }] },
  ]);
});

test('an invoice that was paid unheard cannot be cancelled, and brings its keys', async () => {
  const { owner, id, statuses } = await invoiceFor(t);
  await t.control('webhooks', { mode: 'drop' });
  await t.control(`transactions/${id}/pay`);
  expect((await owner.call(`POST /api/invoices/${id}/cancel`)).body.code).toBe('out-of-date');
  expect(await statuses()).toEqual(ten('active'));
});

test('released keys stay through the payment, and go with its refund', async () => {
  const { owner, order, id, pay, statuses, subjects } = await invoiceFor(t);
  await Promise.all([1, 2].map(() => staff.ask(`invoices/${id}/release`, {})));
  await new TestDevice(t, (await owner.licences())[0].key).claims();
  const released = await owner.licences();
  expect(await owner.readOrder(order)).toMatchObject({ status: 'pending', paid: false });
  expect((await owner.call(`POST /api/invoices/${id}/cancel`)).body.code).toBe('keys-released');

  await t.advance(35);
  await t.runJobs();
  expect((await owner.ask('GET /api/attention')).items).toEqual([]);
  await pay(id);
  expect(await owner.licences()).toEqual(released);
  expect((await subjects()).slice(1)).toEqual([
    'Your licence keys',
    'Your invoice is overdue',
    'Your invoice is paid',
  ]);
  await t.control(`transactions/${id}/refund`);
  expect(await statuses()).toEqual(ten('revoked'));
});

test('cancelling revokes released keys, unless staff had not seen them released', async () => {
  const suite = { product: products.suite, quantity: 1, addOns: ['hud'] };
  const { id, statuses, atPaddle } = await invoiceFor(t, [suite]);
  await staff.ask(`invoices/${id}/release`, {});
  expect(await staff.refusal(`invoices/${id}/cancel`, { keysReleased: false })).toBe('out-of-date');
  await staff.ask(`invoices/${id}/cancel`, { keysReleased: true });
  expect(await statuses()).toEqual(['revoked']);
  expect((await atPaddle()).status).toBe('canceled');
  expect(await staff.refusal(`invoices/${id}/release`, {})).toBe('out-of-date');
});

test('a subscription is recurring revenue only once its first invoice is paid', async () => {
  async function mrr() {
    const day = t.shop.now().toISOString().slice(0, 10);
    const token = t.options.adminToken;
    return (await t.call(`GET /api/admin/sales?from=${day}&to=${day}`, { token })).body.mrr;
  }
  const before = await mrr();
  const { id, pay } = await invoiceFor(t, [{ product: products.suite, quantity: 1 }]);
  await staff.ask(`invoices/${id}/release`, {});
  expect(await mrr()).toBe(before);
  await pay(id);
  expect(await mrr()).toBe(before + 1000);
});

const correction = { company: 'Aeroklub', address: school.address, taxNumber: 'PL1234567890' };

test('a correction with a VAT number takes the VAT off, once, and off later invoices', async () => {
  const { owner, order, id, pay, statuses, addSeats, latest } = await invoiceFor(t);
  const bad = { ...correction, taxNumber: 'none' };
  expect((await owner.call(`POST /api/invoices/${id}/correct`, bad)).body.code).toBe(
    'bad-tax-number',
  );
  const corrected = await owner.ask(`POST /api/invoices/${id}/correct`, correction);
  expect(corrected).toMatchObject({
    total: corrected.net,
    to: { company: 'Aeroklub' },
    correctedAt: expect.any(String),
    canCorrect: false,
  });
  const again = await owner.call(`POST /api/invoices/${id}/correct`, correction);
  expect(again.body.code).toBe('cannot-correct');
  await pay(id);
  expect(await statuses()).toEqual(ten('active'));
  expect((await owner.readOrder(order)).receipt).toMatchObject({ vat: 0, credit: 0 });
  await addSeats(12);
  const later = await latest();
  expect(later).toMatchObject({ reason: 'change', total: later.net });
});

test('VAT that is paid back after a correction ends no licence and needs nobody', async () => {
  const { owner, id, pay, statuses } = await invoiceFor(t);
  await pay(id);
  await owner.ask(`POST /api/invoices/${id}/correct`, correction);
  const [refund] = await t.paddle(`GET /adjustments?transaction_id=${id}`);
  await t.control(`adjustments/${refund.id}/approve`);
  await t.runJobs();
  expect(await statuses()).toEqual(ten('active'));
  expect(await listed('unmatched-refunds', refund.id)).toEqual([]);

  const rest = await t.control(`transactions/${id}/refund`);
  expect(rest.totals).toMatchObject({ tax: '0', subtotal: rest.totals.total });
});

test('staff find a customer by an unpaid invoice or its purchase order', async () => {
  const owner = await t.customer();
  await owner.orderByInvoice([tenSeats], { purchaseOrder: 'Budget 27/88' });
  await t.runJobs();
  const [{ number }] = await owner.invoices();
  for (const text of [number, 'budget 27/88']) {
    const { matches } = await staff.ask('matches', { text });
    expect(matches[0].email).toBe(owner.email);
  }
});

test('a customer with an unpaid invoice is not erased, and afterwards no detail is left', async () => {
  const owner = await t.customer();
  const details = { company: 'Forgettable Ltd', purchaseOrder: 'Forgettable-1' };
  const { transactionId } = await owner.orderByInvoice([tenSeats], details);
  await owner.ask('POST /api/quotations', { email: owner.email, lines: [tenSeats], ...details });
  await t.runJobs();
  expect(await staff.refusal('customers/erase', { email: owner.email })).toBe('unsettled');
  await owner.ask(`POST /api/invoices/${transactionId}/cancel`);
  await t.runJobs();
  await staff.ask('customers/erase', { email: owner.email });
  await t.runJobs();
  for (const table of ['orders', 'invoices', 'subscriptions', 'quotations', 'history', 'events']) {
    const rows = await t.shop.db.selectFrom(table).selectAll().execute();
    expect([table, JSON.stringify(rows).includes('Forgettable')]).toEqual([table, false]);
  }
});

test('an admin orders for the school, and once removed does not see the keys that come', async () => {
  const [owner, admin] = [await t.customer(), await t.customer()];
  const { id } = await owner.ask('POST /api/members', { email: admin.email, role: 'admin' });
  await admin.ask(`POST /api/members/${id}/accept`);
  const [{ id: accountId }] = (await owner.ask('GET /api/accounts')).accounts;
  const { body: order } = await t.call('POST /api/orders', {
    body: { email: owner.email, lines: [tenSeats], invoice: school },
    token: admin.token,
    headers: { 'aerodeck-account': accountId },
  });
  await owner.ask(`DELETE /api/members/${id}`);
  await owner.pay(order);
  expect(await owner.licences()).toHaveLength(10);
  await expect(admin.readOrder(order)).rejects.toThrow('404');
});
