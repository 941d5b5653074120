/**
 * Visitors who tried a version, and those of them for whom it failed or threw. All at one network
 * address are one visitor, so that no single sender can condemn a version or hide its failures.
 */
export interface VersionHealth {
  visitors: number;
  failures: number;
  /** Single visitors, at the addresses where none failed. */
  unharmed?: number;
  commonestError?: string;
}

const fewestFailures = 3;
const significance = 0.01;

/**
 * True when several visitors failed on the canary, and so many that chance would hardly explain it
 * if it were as sound as the stable version. Bad connections fail on both, and so cancel out.
 */
export function failsMoreOften(canary: VersionHealth, stable: VersionHealth): boolean {
  if (canary.failures < fewestFailures) return false;
  // With few stable visitors, assume that one load in fifty fails for reasons of its own.
  const usualRate = (stable.failures + 0.2) / (stable.visitors + 10);
  const tolerated = Math.min(0.9, Math.max(0.01, usualRate * 1.5));
  return binomialTail(canary.visitors, canary.failures, tolerated) < significance;
}

/** The chance of at least `hits` in `trials`. It sums logarithms, since the terms underflow. */
function binomialTail(trials: number, hits: number, rate: number): number {
  let logTerm = trials * Math.log1p(-rate);
  let below = 0;
  for (let count = 0; count < hits; count++) {
    below += Math.exp(logTerm);
    logTerm += Math.log((trials - count) / (count + 1)) + Math.log(rate / (1 - rate));
  }
  return 1 - below;
}

export function worked({ visitors, failures, unharmed }: VersionHealth): number {
  return unharmed ?? visitors - failures;
}

export function blame({ commonestError }: VersionHealth): string {
  return commonestError ? `, most often with “${commonestError}”` : '';
}

export function describeHealth({ failures, visitors }: VersionHealth): string {
  return `${failures} of ${visitors} visitors fail`;
}
