import { AsyncResource } from 'node:async_hooks';
import { describeError } from '../describe-error';
import { waitAtMost } from './wait-at-most';

/** Waits a second for a piece of work, and then lets it finish beside the rest. */
export type Pace = (work: Promise<void>) => Promise<void>;

export interface Job {
  everyMs: number;
  /** Does what is due. It should return soon after the signal says that the shop is closing. */
  work(closing: AbortSignal, pace: Pace): Promise<void>;
}

/** How a job has fared in this process. */
export interface JobState {
  name: string;
  everyMs: number;
  /** Since it last ended a run, or a paced piece of one, without an error. Null if it never has. */
  idleMs: number | null;
  /** What its latest run threw. */
  error: string | null;
}

export interface Scheduler<Name extends string> {
  /** Resolves after a run that began after this call. Runs of one job never overlap. */
  catchUp(name: Name): Promise<void>;
  /** Also waits for slow work, whichever customer's it is. */
  run(name: Name): Promise<void>;
  /** Brings the next run forward, once the jobs have been started. */
  wake(name: Name): void;
  states(): JobState[];
  start(): void;
  close(): Promise<void>;
}

export function createScheduler<Name extends string>(
  jobs: Record<Name, Job>,
  report: (name: Name, error: unknown) => void,
): Scheduler<Name> {
  const closing = new AbortController();
  const latest = new Map<Name, Promise<unknown>>();
  const waiting = new Map<Name, Promise<void>>();
  let slow: Promise<unknown> = Promise.resolve();
  const timers: NodeJS.Timeout[] = [];
  const goodAt = new Map<Name, number>();
  const errors = new Map<Name, string>();
  const noteGood = (name: Name): void => void goodAt.set(name, performance.now());

  function pace(name: Name, work: Promise<void>): Promise<void> {
    const earlier = slow;
    slow = work
      .then(
        () => noteGood(name),
        (error: unknown) => report(name, error),
      )
      .then(() => earlier);
    return waitAtMost(1000, work);
  }

  // A job does everyone's work, so it must not inherit the context of the request that woke it.
  const run = AsyncResource.bind((name: Name): Promise<void> => {
    const queued = waiting.get(name);
    if (queued) return queued;
    const next = Promise.resolve(latest.get(name)).then(async () => {
      waiting.delete(name);
      if (!closing.signal.aborted) await jobs[name].work(closing.signal, (one) => pace(name, one));
      noteGood(name);
      errors.delete(name);
    });
    waiting.set(name, next);
    latest.set(
      name,
      next.catch((error: unknown) => {
        errors.set(name, describeError(error));
        report(name, error);
      }),
    );
    return next;
  });

  function wake(name: Name): void {
    if (timers.length > 0) void run(name);
  }

  return {
    catchUp: run,
    run: (name) => run(name).then(async () => void (await slow)),
    wake,
    states: () =>
      (Object.keys(jobs) as Name[]).map((name) => {
        const at = goodAt.get(name);
        const idleMs = at === undefined ? null : performance.now() - at;
        return { name, everyMs: jobs[name].everyMs, idleMs, error: errors.get(name) ?? null };
      }),
    start() {
      for (const name of Object.keys(jobs) as Name[]) {
        timers.push(setInterval(() => wake(name), jobs[name].everyMs).unref());
        wake(name);
      }
    },
    async close() {
      closing.abort();
      timers.splice(0).forEach(clearInterval);
      await Promise.all(latest.values());
      await slow;
    },
  };
}
