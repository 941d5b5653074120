import { PaddleUnreached } from './errors';

/** At two or three calls each, half of Paddle's 240 a minute. */
const checkoutsPerMinute = 40;
const minuteMs = 60_000;
const calmAfterMs = 5 * minuteMs;

/**
 * Anyone can start a checkout. So from Paddle's first 429 until demand has been calm for a while,
 * checkouts get a ration, and recovery and customers' changes the rest. The result throws past it.
 */
export function rationCheckouts(limitedUntil: () => number, clock = Date.now): () => void {
  let refusedAt = 0;
  let admitted: number[] = [];
  return () => {
    const now = clock();
    if (now > Math.max(limitedUntil(), refusedAt) + calmAfterMs) return;
    admitted = admitted.filter((time) => time > now - minuteMs);
    if (admitted.length >= checkoutsPerMinute) {
      refusedAt = now;
      throw new PaddleUnreached('checkouts are rationed', 60);
    }
    admitted.push(now);
  };
}
