import { setTimeout } from 'node:timers/promises';
import { canaryOf } from './canaries';
import { applyChange, longestWhy, type ReleaseChange } from './change';
import { blame, describeHealth, failsMoreOften, worked, type VersionHealth } from './judge-canary';
import type { ChangeOptions } from './promote';
import { NoAnswerError, ReleaseError } from './release-error';
import type { Release } from './schemas';
import { ReleaseStore, type VersionName } from './store';

/** Reads and changes what is live, under one author's name, wherever the store is. */
export interface ReleaseLog {
  latest(known?: Release): Promise<Release | undefined>;
  /** Gives nothing when there is nothing left to change. */
  change(change: ReleaseChange): Promise<Release | undefined>;
}

export interface RolloutOptions extends ChangeOptions {
  /** Rising percentages below 100. */
  steps: readonly number[];
  /** A step lasts at least this long, and until the canary has had enough visitors. */
  holdMs: number;
  /** New visitors for whom the canary must work at each step. */
  minVisitors: number;
  /** The longest that a step waits for them. */
  timeoutMs: number;
  pollMs: number;
  readHealth(name: VersionName, since: string): Promise<VersionHealth>;
  /** Withdraws the canary when aborted. */
  signal?: AbortSignal;
  onProgress?(message: string): void;
}

export interface RolloutResult {
  outcome: 'completed' | 'withdrawn';
  why: string;
}

const withdrawalAttempts = 12;

/** Steps a canary up to everyone, or withdraws it. It never leaves one running unwatched. */
export async function rollout(
  target: ReleaseLog | ReleaseStore,
  name: VersionName,
  options: RolloutOptions,
): Promise<RolloutResult> {
  const log = target instanceof ReleaseStore ? logOf(target, options) : target;
  // Counts that cannot be read should stop the rollout before any visitor gets the version.
  await options.readHealth(name, new Date().toISOString());
  const isLive = async (): Promise<boolean> =>
    (await log.latest())?.modules[name.module]?.version === name.version;
  if (await isLive()) return { outcome: 'completed', why: 'it was live already' };
  let seen: VersionHealth = { visitors: 0, failures: 0 };
  let continuing = false;
  try {
    for (const percent of options.steps) {
      await log.change({ kind: 'canary', ...name, percent, continuing, why: options.why });
      continuing = true;
      options.onProgress?.(`${name.module} ${name.version} is at ${percent}%`);
      seen = await watchStep(log, name, worked(seen) + options.minVisitors, options);
    }
    const why = `the rollout saw ${describeHealth(seen)}`;
    await log.change({ kind: 'promote', versions: [name], continuing, why: explain(options, why) });
    return { outcome: 'completed', why };
  } catch (error) {
    // A first step that got no answer may have started the canary all the same.
    if (!continuing && !(error instanceof NoAnswerError)) throw error;
    const why = options.signal?.aborted ? 'the rollout was stopped' : (error as Error).message;
    const live = await withdrawPatiently(log, name, explain(options, why), options);
    return live?.modules[name.module]?.version === name.version
      ? { outcome: 'completed', why: 'it has been promoted' }
      : { outcome: 'withdrawn', why };
  }
}

function logOf(store: ReleaseStore, { who, api }: ChangeOptions): ReleaseLog {
  return {
    latest: (known) => store.latest(known),
    change: (change) => applyChange(store, change, { who, api }),
  };
}

/** Gives what is live afterwards. It waits out a restart, since the shop may be the only way in. */
async function withdrawPatiently(
  log: ReleaseLog,
  name: VersionName,
  why: string,
  { pollMs, signal }: RolloutOptions,
): Promise<Release | undefined> {
  for (let attempt = 1; ; attempt++) {
    try {
      return (await log.change({ kind: 'withdraw', ...name, why })) ?? (await log.latest());
    } catch (error) {
      if (error instanceof NoAnswerError && attempt < withdrawalAttempts && !signal?.aborted) {
        await setTimeout(pollMs);
        continue;
      }
      throw new ReleaseError(
        `${(error as Error).message}\nThe canary may still be running. To end it: aerodeck release rollback ${name.module} --from ${name.version}`,
      );
    }
  }
}

async function watchStep(
  log: ReleaseLog,
  name: VersionName,
  wantedVisitors: number,
  options: RolloutOptions,
): Promise<VersionHealth> {
  const started = Date.now();
  let live = await log.latest();
  for (;;) {
    await setTimeout(options.pollMs, undefined, { signal: options.signal });
    live = await log.latest(live);
    const stableVersion = live?.modules[name.module]?.version;
    const running = live && canaryOf(live, name.module);
    if (!stableVersion || running?.version !== name.version) {
      throw new ReleaseError('someone else ended the canary');
    }
    const { since } = running;
    const canary = await options.readHealth(name, since);
    const stable = await options.readHealth({ ...name, version: stableVersion }, since);
    if (failsMoreOften(canary, stable)) {
      throw new ReleaseError(
        `the canary had ${describeHealth(canary)}${blame(canary)}, ${stableVersion} had ${describeHealth(stable)}`,
      );
    }
    const elapsed = Date.now() - started;
    if (elapsed >= options.holdMs && worked(canary) >= wantedVisitors) return canary;
    if (elapsed >= Math.max(options.timeoutMs, options.holdMs)) {
      throw new ReleaseError(
        `only ${worked(canary)} of the ${wantedVisitors} visitors needed came in time` +
          (canary.failures > 0 ? `, and ${canary.failures} more failed${blame(canary)}` : ''),
      );
    }
  }
}

function explain({ why }: ChangeOptions, finding: string): string {
  return (why ? `${why}: ${finding}` : finding).slice(-longestWhy);
}
