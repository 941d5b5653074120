import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { anyHistory, History } from '../testing/history';
import { useShop } from '../testing/test-shop';
import { dayMs } from '../time';
import { handledEventTypes } from './events';

const orderly = useShop();
const unruly = useShop();

const inOrder = { afterStep: () => orderly.runJobs(), catchUp: () => orderly.runJobs() };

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
    afterStep: () => sendSome(roll(2)),
    async catchUp() {
      await sendSome(3);
      await unruly.runJobs();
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
  const licences = (await customer.licences()).sort((a, b) => a.product.localeCompare(b.product));
  return licences.map(({ product, status, paidUntil, renews, addOns }) => ({
    product,
    status,
    paidUntil: paidUntil.slice(0, 10),
    renews,
    addOns,
  }));
}

test('licences end the same whether events come in order, or shuffled, doubled and dropped', async () => {
  await unruly.control('webhooks', { mode: 'drop' });
  const statuses = new Set();

  await fc.assert(
    fc.asyncProperty(anyHistory, fc.infiniteStream(fc.noBias(fc.nat())), async (story, dice) => {
      await alignClocks();
      const delivery = shuffled(dice);
      const [first, second] = [await orderly.customer(), await unruly.customer()];
      const histories = [
        new History(orderly, first, inOrder),
        new History(unruly, second, delivery),
      ];
      await Promise.all(histories.map((history) => history.play(story.seats, story.steps)));

      const expected = await outcome(first);
      expect(await outcome(second)).toEqual(expected);
      await delivery.sendRest();
      await unruly.runJobs();
      expect(await outcome(second)).toEqual(expected);
      expect((await second.mail()).length).toBe((await first.mail()).length);
      expect(await orderly.backlog('doubtful-payments')).toEqual([]);

      for (const { status } of expected) statuses.add(status);
      for (const history of histories) await history.end();
    }),
    {
      seed: Number(process.env.HISTORY_SEED ?? 5),
      numRuns: Number(process.env.HISTORY_RUNS ?? 15),
      endOnFailure: true,
    },
  );

  expect([...statuses].sort()).toEqual(['active', 'expired', 'revoked', 'suspended']);
  const kinds = await orderly.shop.db.selectFrom('history').select('kind').distinct().execute();
  expect(kinds.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining([
      'renewed',
      'seats-added',
      'refunded',
      'subscription-past-due',
      'subscription-active',
      'subscription-cancelled',
    ]),
  );
}, 600_000);
