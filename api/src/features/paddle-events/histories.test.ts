import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dayMs } from '../../platform/time';
import { Announcements } from '../../testing/announcements';
import { History } from '../../testing/history';
import { anyHistory } from '../../testing/history-steps';
import { anyInvoiceHistory } from '../../testing/invoice-steps';
import { useShop } from '../../testing/test-shop';
import { handledEventTypes } from './apply-events';

const orderly = useShop();
const unruly = useShop();

/** What the jobs do at Paddle has events of its own. */
async function settle(t) {
  await t.runJobs();
  await t.shop.jobs.run('recovery');
}

/** Every event arrives at once, so the account must be right after every step. */
function inOrder(announcements) {
  return {
    async afterStep(agreed) {
      await settle(orderly);
      await announcements.check(agreed);
    },
    catchUp: () => settle(orderly),
  };
}

let lastSeen;

/** Stands in for Paddle's webhooks: each event is sent never, once or twice, and at any later time. */
function shuffled(dice) {
  const roll = (sides) => dice.next().value % sides;
  const unsent = [];
  async function sendSome(outOfFour) {
    const { events } = await unruly.shop.paddle.eventsAfter(lastSeen, handledEventTypes);
    lastSeen = events.at(-1)?.event_id ?? lastSeen;
    for (const event of events) unsent.push(...Array([0, 1, 1, 2][roll(4)]).fill(event));
    for (let count = Math.floor((unsent.length * outOfFour) / 4); count > 0; count--) {
      const [event] = unsent.splice(roll(unsent.length), 1);
      expect((await unruly.deliver(event)).status).toBe(200);
    }
  }
  return {
    afterStep: () => sendSome(roll(3)),
    async catchUp() {
      await sendSome(3);
      await settle(unruly);
    },
    sendRest: () => sendSome(4),
  };
}

/** Both shops begin a history at the same hour, so that their months are equally long. */
async function alignClocks() {
  const now = orderly.shop.now();
  const start = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 2, 10, 1);
  for (const t of [orderly, unruly]) await t.advance((start - t.shop.now()) / dayMs);
}

async function outcome(customer) {
  const subscriptions = await customer.subscriptions();
  const licences = (await customer.licences()).sort((a, b) => a.product.localeCompare(b.product));
  const invoices = (await customer.invoices()).map(({ reason, status, net, keysReleasedAt }) => ({
    status: `${reason} ${status}${keysReleasedAt ? ', released' : ''}`,
    net: reason === 'change' ? undefined : net,
  }));
  const covers = licences.map(({ product, status, paidUntil, renews, addOns, subscriptionId }) => {
    const renewedBy = renews && subscriptions.find(({ id }) => id === subscriptionId);
    const next = renewedBy && [renewedBy.status, renewedBy.nextPayment.date.slice(0, 10)];
    return { product, status, paidUntil: paidUntil.slice(0, 10), addOns, next };
  });
  return [...covers, ...invoices];
}

/** The mail of each purchase. Notices may differ, as news that is over when it is heard is not sent. */
async function receipts(customer) {
  const subjects = (await customer.mail()).map(({ subject }) => subject);
  return subjects.flatMap((one) => /licence key|now annual/.exec(one) ?? []).sort();
}

/** Plays a history, and notes the customer's licences after each recovery. */
async function play(t, customer, delivery, { seats, steps, byInvoice }) {
  const outcomes = [];
  const history = new History(t, customer, {
    afterStep: delivery.afterStep,
    async catchUp() {
      await delivery.catchUp();
      outcomes.push(await outcome(customer));
    },
  });
  await history.play(seats, steps, byInvoice);
  return { customer, history, outcomes };
}

/** Plays seeded histories in both shops, and gives what they came to. */
async function compare(histories, numRuns) {
  await unruly.control('webhooks', { mode: 'drop' });
  const statuses = new Set();
  let [renewals, mailed] = [0, 0];

  await fc.assert(
    fc.asyncProperty(histories, fc.infiniteStream(fc.noBias(fc.nat())), async (story, dice) => {
      await alignClocks();
      const delivery = shuffled(dice);
      const customer = await orderly.customer();
      const announcements = new Announcements(orderly, customer);
      const [first, second] = await Promise.all([
        play(orderly, customer, inOrder(announcements), story),
        play(unruly, await unruly.customer(), delivery, story),
      ]);

      expect(second.outcomes).toEqual(first.outcomes);
      await delivery.sendRest();
      await unruly.runJobs();
      expect(await outcome(second.customer)).toEqual(first.outcomes.at(-1));
      expect(await receipts(second.customer)).toEqual(await receipts(first.customer));
      expect(await orderly.backlog('doubtful-payments')).toEqual([]);
      expect(await unruly.backlog('stuck-subscriptions')).toEqual([]);

      renewals += announcements.renewals;
      mailed += announcements.mailed;
      for (const { status } of first.outcomes.flat()) statuses.add(status);
      for (const { history } of [first, second]) await history.end();
    }),
    {
      seed: Number(process.env.HISTORY_SEED ?? 5),
      numRuns: Number(process.env.HISTORY_RUNS ?? numRuns),
      endOnFailure: true,
    },
  );
  return { statuses: [...statuses].sort(), renewals, mailed };
}

test('dates and charges are as announced, and end the same with events shuffled, doubled and dropped', async () => {
  const { statuses, renewals, mailed } = await compare(anyHistory, 12);
  expect(statuses).toEqual(['active', 'expired', 'revoked', 'suspended']);
  expect(renewals).toBeGreaterThan(20);
  expect(mailed).toBeGreaterThan(10);
  const early = orderly.shop.db.selectFrom('links').selectAll().where('leadMs', '>', 0);
  expect(await early.execute()).not.toEqual([]);
  const kinds = await orderly.shop.db.selectFrom('history').select('kind').distinct().execute();
  expect(kinds.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining([
      'renewed',
      'seats-added',
      'switched-to-annual',
      'refunded',
      'subscription-past-due',
      'subscription-active',
      'subscription-cancelled',
    ]),
  );
}, 600_000);

test('the same holds for invoices that are paid, released, corrected, overdue and cancelled', async () => {
  const { statuses } = await compare(anyInvoiceHistory, 12);
  expect(statuses).toEqual(
    expect.arrayContaining([
      ...['active', 'expired', 'revoked'],
      ...['purchase paid', 'purchase paid, released', 'purchase cancelled, released'],
      ...['purchase overdue', 'renewal paid', 'renewal overdue', 'change paid', 'change cancelled'],
    ]),
  );
}, 600_000);
