import { beforeEach, expect, test } from '@jest/globals';
import { author, releaseFirst, remote, temporaryFolder } from '../testing/builds';
import { applyChange } from './change';
import { failsMoreOften } from './judge-canary';
import { publish } from './publish';
import { NoAnswerError } from './release-error';
import { rollback } from './rollback';
import { rollout } from './rollout';
import { openReleaseStore } from './store';

test.each([
  ['one or two failures', [2, 2], [0, 100], false],
  ['three visitors who all fail', [3, 3], [0, 0], true],
  ['a quarter failing against none', [5, 20], [0, 200], true],
  ['bad connections on both', [6, 100], [50, 900], false],
  ['an outage of both', [20, 20], [180, 180], false],
  ['a trickle among thousands', [12, 5000], [40, 45_000], false],
  ['three in a hundred among thousands', [150, 5000], [40, 45_000], true],
])('the judge of a canary, on %s', (_, canary, stable, withdrawn) => {
  const health = ([failures, visitors]) => ({ failures, visitors });
  expect(failsMoreOften(health(canary), health(stable))).toBe(withdrawn);
});

const name = { module: 'account', version: '2.0.0' };
const pace = {
  ...author,
  steps: [10, 50],
  holdMs: 0,
  minVisitors: 5,
  timeoutMs: 60_000,
  pollMs: 1,
};
let store;
beforeEach(async () => {
  store = await openReleaseStore({ location: temporaryFolder(), stamp: 'test' });
  await releaseFirst(store);
  await publish(store, remote(name.module, name.version));
});

test('a canary that nobody visits is withdrawn, not trusted', async () => {
  const readHealth = async () => ({ visitors: 0, failures: 0 });
  const result = await rollout(store, name, { ...pace, timeoutMs: 5, readHealth });
  expect(result).toEqual({
    outcome: 'withdrawn',
    why: 'only 0 of the 5 visitors needed came in time',
  });
  expect(await store.latest()).toMatchObject({
    canary: null,
    modules: { account: { version: '1.0.0' } },
  });
});

test('visitors for whom the canary failed do not complete a step', async () => {
  const readHealth = async () => ({ visitors: 6, failures: 2, commonestError: 'Error: No seat' });
  expect((await rollout(store, name, { ...pace, timeoutMs: 5, readHealth })).why).toBe(
    'only 4 of the 5 visitors needed came in time, and 2 more failed, most often with “Error: No seat”',
  );
});

test('a rollout that loses sight of the counts withdraws its canary', async () => {
  async function readHealth() {
    if ((await store.latest()).canary) throw new Error('The shop does not answer');
    return { visitors: 0, failures: 0 };
  }
  await rollout(store, name, { ...pace, readHealth });
  expect(await store.latest()).toMatchObject({ canary: null, why: 'The shop does not answer' });
});

test('a rollout never undoes a withdrawal by someone else', async () => {
  async function readHealth() {
    if ((await store.latest()).canary) await rollback(store, ['account'], author);
    return { visitors: 100, failures: 0 };
  }
  expect((await rollout(store, name, { ...pace, readHealth })).outcome).toBe('withdrawn');
  expect(await store.latest()).toMatchObject({ sequence: 3, canary: null });
});

test('rolling out what is live succeeds and changes nothing', async () => {
  const readHealth = async () => ({ visitors: 0, failures: 0 });
  const result = await rollout(store, { ...name, version: '1.0.0' }, { ...pace, readHealth });
  expect([result.outcome, (await store.latest()).sequence]).toEqual(['completed', 1]);
});

/** A shop that makes the first change, and then gives no answer so many times. */
function silentFor(calls) {
  let count = 0;
  async function change(one) {
    if (count > 0 && count++ < calls) throw new NoAnswerError('No answer.');
    const release = await applyChange(store, one, author);
    if (count++ === 0) throw new NoAnswerError('No answer.');
    return release;
  }
  return { latest: () => store.latest(), change };
}

test('a canary whose start got no answer is withdrawn once the shop is back', async () => {
  const readHealth = async () => ({ visitors: 0, failures: 0 });
  expect((await rollout(silentFor(4), name, { ...pace, readHealth })).outcome).toBe('withdrawn');
  expect(await store.latest()).toMatchObject({ sequence: 3, canaries: [] });
});

test('a rollout that cannot withdraw its canary says how to', async () => {
  const readHealth = async () => ({ visitors: 0, failures: 0 });
  await expect(rollout(silentFor(Infinity), name, { ...pace, readHealth })).rejects.toThrow(
    'aerodeck release rollback account --from 2.0.0',
  );
});
