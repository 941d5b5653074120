import { expect, jest, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { hire } from '../../testing/test-staff';

const t = useShop();
const suite = { product: products.suite, quantity: 1, addOns: ['hud'] };

async function sale(line = suite) {
  const [owner, customer] = [await hire(t, 'owner'), await t.customer()];
  const purchase = await customer.buy(line);
  return { owner, customer, purchase, ...refunding(owner, purchase.transactionId) };
}

function refunding(owner, id) {
  const path = `POST /api/admin/payments/${id}/refund`;
  const preview = (choice = {}) => owner.ask(`${path}-preview`, choice);
  const send = ({ fingerprint }, choice = {}) =>
    owner.call(path, { ...choice, fingerprint, reason: 'Bought twice' });
  const atPaddle = () => t.paddle(`GET /adjustments?transaction_id=${id}`);
  async function decide(verdict) {
    await t.control(`adjustments/${(await atPaddle())[0].id}/${verdict}`);
    await t.runJobs();
  }
  async function refund(choice = {}) {
    const shown = await preview(choice);
    expect((await send(shown, choice)).body.amount).toBe(shown.consequence.amount);
    await decide('approve');
    return shown.consequence;
  }
  return { path, preview, send, atPaddle, decide, refund };
}

const historyOf = ({ id }) =>
  t.shop.db
    .selectFrom('history')
    .select(['kind', 'actorName', 'reason'])
    .where('orderId', '=', id)
    .where('kind', 'like', 'refund%')
    .orderBy('id')
    .execute();

async function latest({ subscriptionId }, origin) {
  return (
    await t.paddle(`GET /transactions?subscription_id=${subscriptionId}&origin=${origin}`)
  )[0];
}

test('a whole refund does what its preview said, once Paddle approves it', async () => {
  const { owner, customer, purchase, preview, send, decide } = await sale();
  const before = await customer.licences();
  const shown = await preview();
  const { details } = await t.paddle(`GET /transactions/${purchase.transactionId}`);
  expect(shown.consequence).toMatchObject({
    amount: Number(details.totals.total),
    licences: [{ count: 1, revoked: true, stopsRenewing: true }],
    renewals: [{ before: 12_000, after: 0, interval: 'annual' }],
    offlineDevices: 0,
    closesOrder: true,
    listed: false,
  });
  expect(await historyOf(purchase)).toEqual([]);

  expect((await send(shown)).body).toMatchObject({ status: 'pending' });
  expect(await customer.licences()).toEqual(before);
  expect((await preview()).obstacle).toMatch(/waiting for Paddle/);
  await decide('approve');
  expect(await customer.licences()).toMatchObject([{ status: 'revoked', renews: false }]);
  expect((await preview()).obstacle).toMatch(/refunded in full/);
  expect(await historyOf(purchase)).toEqual([
    { kind: 'refund-requested', actorName: owner.email, reason: 'Bought twice' },
    { kind: 'refunded', actorName: null, reason: null },
  ]);
});

test('an amount changes no licence, the rest of its line takes the add-on, and then the rest all', async () => {
  const { customer, purchase, preview, refund } = await sale();
  const { lines } = await preview();
  const { id, paid } = lines.find(({ title }) => title === 'Head-up Display');
  expect(await refund({ lines: [{ id, amount: 500 }] })).toMatchObject({
    licences: [],
    listed: true,
  });
  expect((await historyOf(purchase)).at(-1).kind).toBe('refund-approved');
  expect(await refund({ lines: [{ id }] })).toMatchObject({
    amount: paid - 500,
    licences: [{ revoked: false, lostAddOns: ['Head-up Display'], stopsRenewing: false }],
  });
  expect(await customer.licences()).toMatchObject([{ status: 'active', addOns: [] }]);
  expect(await refund()).toMatchObject({ licences: [{ revoked: true }], closesOrder: true });
});

test('a renewal’s refund takes its period, and that of added seats shows the dearer tier', async () => {
  const { owner, customer, purchase } = await sale({ product: products.trainer, quantity: 8 });
  const path = `/api/subscriptions/${purchase.subscriptionId}`;
  const wanted = { product: products.trainer, seats: 12 };
  const { dueNow } = await customer.ask(`POST ${path}/seat-preview`, wanted);
  await customer.ask(`PUT ${path}/seats`, { ...wanted, dueNow });
  const increase = await latest(purchase, 'subscription_update');
  expect(await refunding(owner, increase.id).refund()).toMatchObject({
    amount: Number(increase.details.totals.total),
    licences: [{ count: 4, revoked: true }],
    renewals: [{ before: 12 * 4500, after: 8 * 4999 }],
  });
  expect(await customer.subscriptions()).toMatchObject([{ nextPayment: { amount: 8 * 4999 } }]);

  await t.advance(32);
  const renewal = await latest(purchase, 'subscription_recurring');
  const { licences } = await refunding(owner, renewal.id).refund();
  expect(licences).toMatchObject([{ count: 8, shortened: { isOver: true }, stopsRenewing: false }]);
  expect((await customer.licences())[0].state.endsAt).toBe(licences[0].shortened.to);
});

test('a licence that was given away names its owner, whose timeline then says why it ended', async () => {
  const { owner, customer, refund } = await sale();
  const [recipient, [licence]] = [await t.customer(), await customer.licences()];
  const offer = { licenceId: licence.id, email: recipient.email };
  const { id } = await customer.ask('POST /api/transfers', offer);
  await recipient.ask(`POST /api/transfers/${id}/accept`);
  expect((await refund()).licences).toMatchObject([{ revoked: true, givenTo: recipient.email }]);
  const { matches } = await owner.ask('POST /api/admin/matches', { text: recipient.email });
  const { entries } = await owner.ask(`GET /api/admin/customers/${matches[0].customerId}/timeline`);
  expect(entries.filter(({ kind }) => kind === 'refunded')).toMatchObject([{ licences: 1 }]);
});

test('an erasure waits for Paddle’s word on a refund, and a rejection can be dismissed', async () => {
  const { owner, customer, preview, send, atPaddle, decide } = await sale();
  await send(await preview());
  const plan = () =>
    owner.ask('POST /api/admin/customers/erase/preview', { email: customer.email });
  expect((await plan()).obstacle).toMatch(/refund .* is waiting/);
  await decide('reject');
  expect((await plan()).obstacle).toBeNull();
  const [{ id }] = await atPaddle();
  await owner.ask('POST /api/admin/settlements', {
    action: 'dismiss',
    list: 'rejected-refunds',
    reason: 'Told the buyer',
    id,
  });
  expect(await t.backlog('rejected-refunds')).toEqual([]);
});

test('one preview refunds once, from many tabs at once or long after', async () => {
  const { purchase, preview, send, atPaddle, decide } = await sale();
  const choice = { lines: [{ id: purchase.lineIds[0], amount: 100 }] };
  const shown = await preview(choice);
  const answers = await Promise.all([1, 2, 3].map(() => send(shown, choice)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  await decide('approve');
  expect((await send(shown, choice)).body.code).toBe('out-of-date');
  expect(await atPaddle()).toHaveLength(1);
});

test('a refund is refused for another amount than was shown, or after one the shop has not heard of', async () => {
  const { purchase, preview, send, atPaddle } = await sale();
  const [line] = purchase.lineIds;
  const choice = { lines: [{ id: line, amount: 100 }] };
  const shown = await preview(choice);
  expect((await send(shown)).body.code).toBe('out-of-date');
  await t.control('webhooks', { mode: 'drop' });
  await t.control(`transactions/${purchase.transactionId}/refund`, { line, amount: 100 });
  expect((await send(shown, choice)).body.code).toBe('out-of-date');
  expect(await atPaddle()).toHaveLength(1);
});

/** The fault begins after the shop has read the payment's adjustments. */
function beforeRefund(trouble) {
  const { paddle } = t.shop;
  const refund = paddle.refund.bind(paddle);
  jest.spyOn(paddle, 'refund').mockImplementationOnce(async (...asked) => {
    await trouble();
    return refund(...asked);
  });
}

test('a refund whose reply is lost is found at Paddle, and not asked for again', async () => {
  const { preview, send, atPaddle } = await sale();
  const shown = await preview();
  beforeRefund(() => t.control('faults', { service: 'paddle', mode: 'lost-reply', times: 1 }));
  expect((await send(shown)).body.status).toBe('pending');
  expect((await send(shown)).status).toBe(409);
  expect(await atPaddle()).toHaveLength(1);
});

test('a refund that Paddle shows no sign of bars another for some minutes', async () => {
  const { preview, send } = await sale();
  const shown = await preview();
  beforeRefund(() => t.control('faults', { service: 'paddle', mode: 'down', times: 1 }));
  expect((await send(shown)).body.status).toBe('unconfirmed');
  expect((await send(shown)).body.detail).toMatch(/has not confirmed/);
  await t.shop.db
    .updateTable('refundRequests')
    .set({ askedAt: new Date(0) })
    .execute();
  expect((await send(shown)).body.status).toBe('pending');
});

test('Paddle’s refusal and its rejection are in the history, and leave the payment refundable', async () => {
  const { purchase, preview, send, decide, refund } = await sale();
  const path = `transactions/${purchase.transactionId}/refund`;
  await t.control('webhooks', { mode: 'drop' });
  beforeRefund(() => t.control(path, { status: 'pending_approval' }));
  expect((await send(await preview())).body).toMatchObject({
    code: 'refund-refused',
    detail: expect.stringContaining('waiting for approval'),
  });
  await decide('reject');
  const rejected = async () => (await t.backlog('rejected-refunds')).map((one) => one.orderId);
  expect(await rejected()).toEqual([purchase.id]);
  await refund();
  expect(await rejected()).toEqual([]);
  expect((await historyOf(purchase)).map(({ kind }) => kind)).toEqual([
    ...['refund-requested', 'refund-failed', 'refund-rejected'],
    ...['refund-requested', 'refunded'],
  ]);
});

test('a wrong payment, line or amount, and a disputed payment, each get a clear answer', async () => {
  const { owner, purchase, path, preview } = await sale();
  const [id] = purchase.lineIds;
  const codeFor = async (lines) => (await owner.call(`${path}-preview`, { lines })).body.code;
  expect(await codeFor([{ id: 'txnitm_other' }])).toBe('unknown-line');
  expect(await codeFor([{ id, amount: 99_999_999 }])).toBe('more-than-left');
  for (const lines of [[], [{ id }, { id }], [{ id, amount: 0 }], [{ id, amount: 1.5 }]]) {
    expect(await codeFor(lines)).toBe('invalid-request');
  }
  expect((await owner.call('POST /api/admin/payments/txn_1/refund-preview', {})).status).toBe(404);
  await t.control(`transactions/${purchase.transactionId}/chargeback`);
  expect(await preview()).toMatchObject({
    obstacle: expect.stringMatching(/bank/),
    consequence: null,
  });
});
