export type Defer = (cleanUp: () => unknown) => void;

/** Runs `work`, then whatever it deferred, last first, whether or not it failed. */
export async function withCleanUp<Result>(
  work: (defer: Defer) => Promise<Result>,
): Promise<Result> {
  const deferred: (() => unknown)[] = [];
  try {
    return await work((cleanUp) => deferred.unshift(cleanUp));
  } finally {
    for (const cleanUp of deferred) await cleanUp();
  }
}

const stopLimitMs = 25_000;

/** Starts a server, and stops it in good order on a signal, even one that came while it started. */
export async function runUntilStopped(startUp: (defer: Defer) => Promise<void>): Promise<never> {
  const stopped = new Promise<void>((resolve) => {
    // The handlers stay: on Ctrl+C both the terminal and npm send a signal.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
  void stopped.then(() =>
    setTimeout(() => {
      console.error(`aerodeck: Still busy after ${stopLimitMs / 1000} seconds. Stopping now.`);
      process.exit(1);
    }, stopLimitMs),
  );
  await withCleanUp(async (defer) => {
    await startUp(defer);
    await stopped;
  });
  process.exit(0);
}
