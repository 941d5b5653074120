import { setTimeout } from 'node:timers/promises';
import { canaryOf } from './canaries';
import { failsMoreOften, type VersionHealth } from './judge-canary';
import { promote, promoteCanary, type ChangeOptions } from './promote';
import { ReleaseError } from './release-error';
import { withdraw } from './rollback';
import type { ReleaseStore, VersionName } from './store';

export interface RolloutOptions extends ChangeOptions {
  /** Rising percentages below 100. */
  steps: readonly number[];
  /** A step lasts at least this long, and until the canary has had enough visitors. */
  holdMs: number;
  /** New visitors of the canary that each step must see. */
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

/** Steps a canary up to everyone, or withdraws it. It never leaves one running unwatched. */
export async function rollout(
  store: ReleaseStore,
  name: VersionName,
  options: RolloutOptions,
): Promise<RolloutResult> {
  // Counts that cannot be read should stop the rollout before any visitor gets the version.
  await options.readHealth(name, new Date().toISOString());
  const isLive = async (): Promise<boolean> =>
    (await store.latest())?.modules[name.module]?.version === name.version;
  if (await isLive()) return { outcome: 'completed', why: 'it was live already' };
  let seen: VersionHealth = { visitors: 0, failures: 0 };
  let continuing = false;
  try {
    for (const percent of options.steps) {
      await promoteCanary(store, name, percent, { ...options, continuing });
      continuing = true;
      options.onProgress?.(`${name.module} ${name.version} is at ${percent}%`);
      seen = await watchStep(store, name, seen.visitors + options.minVisitors, options);
    }
    const why = `the rollout saw ${describe(seen)}`;
    await promote(store, [name], { ...options, continuing, why: explain(options, why) });
    return { outcome: 'completed', why };
  } catch (error) {
    if (!continuing) throw error;
    if (await isLive()) return { outcome: 'completed', why: 'someone else promoted it' };
    const why = options.signal?.aborted ? 'the rollout was stopped' : (error as Error).message;
    await withdraw(store, name, { ...options, why: explain(options, why) });
    return { outcome: 'withdrawn', why };
  }
}

async function watchStep(
  store: ReleaseStore,
  name: VersionName,
  wantedVisitors: number,
  options: RolloutOptions,
): Promise<VersionHealth> {
  const started = Date.now();
  let live = await store.latest();
  for (;;) {
    await setTimeout(options.pollMs, undefined, { signal: options.signal });
    live = await store.latest(live);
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
        `the canary had ${describe(canary)}, ${stableVersion} had ${describe(stable)}`,
      );
    }
    const elapsed = Date.now() - started;
    if (elapsed >= options.holdMs && canary.visitors >= wantedVisitors) return canary;
    if (elapsed >= Math.max(options.timeoutMs, options.holdMs)) {
      throw new ReleaseError(
        `only ${canary.visitors} of the ${wantedVisitors} visitors needed came in time`,
      );
    }
  }
}

function describe({ failures, visitors }: VersionHealth): string {
  return `${failures} of ${visitors} visitors fail`;
}

function explain({ why }: ChangeOptions, finding: string): string {
  return why ? `${why}: ${finding}` : finding;
}
