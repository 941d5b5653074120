import { setTimeout } from 'node:timers/promises';

export const paddleFaults = ['normal', 'down', 'slow', 'busy', 'metered', 'lost-reply'] as const;
export const mailFaults = ['normal', 'down', 'slow', 'unverified'] as const;

/** What Paddle takes, and so what `metered` does. */
export const requestsPerMinute = 240;

export interface Fault<Mode> {
  mode: Mode;
  /** How long `slow` waits, and the `Retry-After` of `busy`. */
  seconds: number;
  /** The number of requests that it spoils. Without it, all until the next change. */
  times?: number | undefined;
}

/** How one service misbehaves. It is not stored, so a restart mends everything. */
export class FaultSwitch<Mode extends string> {
  private fault: Fault<Mode | 'normal'> = { mode: 'normal', seconds: 0 };
  private waiting = new AbortController();

  get mode(): Mode | 'normal' {
    return this.fault.mode;
  }

  /** Also lets go of the requests that the previous fault is delaying. */
  set(fault: Fault<Mode | 'normal'>): void {
    this.fault = fault;
    this.waiting.abort();
    this.waiting = new AbortController();
  }

  /** The fault that one request meets, after any delay that it causes. */
  async meet(): Promise<Fault<Mode | 'normal'>> {
    const fault = this.fault;
    if (fault.times !== undefined) {
      this.fault =
        fault.times > 1 ? { ...fault, times: fault.times - 1 } : { mode: 'normal', seconds: 0 };
    }
    if (fault.mode === 'slow') {
      const { signal } = this.waiting;
      await setTimeout(fault.seconds * 1000, undefined, { signal }).catch(() => undefined);
    }
    return fault;
  }
}

export interface Faults {
  paddle: FaultSwitch<(typeof paddleFaults)[number]>;
  mail: FaultSwitch<(typeof mailFaults)[number]>;
}
