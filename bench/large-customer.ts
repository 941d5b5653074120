import { setTimeout as sleep } from 'node:timers/promises';
import { startShop, type Shop } from '../e2e/support/shop';
import { newEmail, send } from '../e2e/support/shop-client';
import { median } from './median';

const suite = { product: 'aerodeck-suite-b737-annual', quantity: 1 };

/** Repeats calls, each beside the others, until the work is done. */
async function during(work: Promise<unknown>, calls: (() => Promise<Response>)[], pauseMs: number) {
  let done = false;
  const finished = work.finally(() => (done = true));
  const answers: { ok: boolean; ms: number }[] = [];
  async function repeat(call: () => Promise<Response>) {
    while (!done) {
      const start = performance.now();
      const response = await call();
      await response.arrayBuffer();
      answers.push({ ok: response.ok, ms: performance.now() - start });
      await sleep(pauseMs);
    }
  }
  await Promise.all([finished, ...calls.map(repeat)]);
  return answers;
}

/** The largest cart that the shop takes: 20 lines of 5,000. */
async function largestCart(shop: Shop) {
  const { products } = await shop.api('/api/products');
  const annual = products.filter(
    ({ kind, key }) => /suite|trainer/.test(kind) && key.endsWith('annual'),
  );
  const lines = annual.flatMap(({ key, offeredAddOns = [] }) =>
    [[], ...offeredAddOns.map((addOn) => [addOn])].map((addOns) => ({
      product: key,
      addOns,
      quantity: 5000,
    })),
  );
  return Array.from({ length: 20 }, (_, index) => lines[index % lines.length]);
}

/** Prints what other customers notice while the largest order is fulfilled, and its buyer erased. */
export async function benchmarkLargeCustomer(): Promise<void> {
  const shop = await startShop();
  try {
    const [key] = (await shop.buy(newEmail(), [suite])).keys;
    const others = [
      () => send(`${shop.url}/api/activations`, { body: { key, deviceId: 'one' } }),
      () => send(`${shop.url}/readyz`),
    ];
    async function measure(what: string, work: Promise<unknown>, polls: typeof others = []) {
      const start = performance.now();
      const [answers] = await Promise.all([during(work, others, 100), during(work, polls, 1000)]);
      const times = answers.map(({ ms }) => ms);
      console.log(
        `${what} (${((performance.now() - start) / 1000).toFixed(0)} s): ` +
          `${answers.filter(({ ok }) => !ok).length} of ${answers.length} activations and probes failed, ` +
          `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
      );
    }
    await measure('Idle', sleep(3000));

    const email = newEmail();
    const large = await shop.order(email, await largestCart(shop));
    const buyers = [];
    for (let count = 0; count < 12; count++) buyers.push(await shop.order(newEmail(), [suite]));
    const polls = buyers.map(
      ({ id, token }) =>
        () =>
          send(`${shop.url}/api/orders/${id}`, { token }),
    );
    const admin = (path: string, body: object) =>
      shop.api(`/api/admin/${path}`, { token: shop.adminToken, body });
    const isFulfilled = async ({ id }) =>
      (await admin('searches', { reference: id, limit: 1 })).orders[0].status === 'fulfilled';

    async function payAll() {
      await shop.pay(large.transactionId);
      await Promise.all(buyers.map(({ transactionId }) => shop.pay(transactionId)));
      for (const buyer of buyers) await shop.fulfilled(buyer);
      console.log(
        `The 12 buyers had their keys ${(await isFulfilled(large)) ? 'after' : 'before'} it.`,
      );
      while (!(await isFulfilled(large))) await sleep(1000);
    }
    await measure('Fulfilling 100,000 licences', payAll(), polls);
    await sleep(5000);
    await measure(
      'Erasing their owner',
      admin('customers/erase', { email, revokeLicences: true, reason: 'Benchmark' }),
      polls,
    );
  } finally {
    await shop.close();
  }
}
