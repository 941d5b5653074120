import type { Webhooks } from '../webhooks/webhooks';
import type { Billing } from './billing';
import { nextDue, runDue } from './renewals';

export interface TimeKeeper {
  /** Moves the clock, stopping at everything that falls due on the way. */
  advance(milliseconds: number): Promise<void>;
  stop(): Promise<void>;
}

/** Runs what falls due, both as real time passes and when the clock is moved. */
export function startTimeKeeper(billing: Billing, webhooks: Webhooks): TimeKeeper {
  const { clock } = billing;
  let queue = Promise.resolve();
  let stopped = false;

  async function move(milliseconds: number): Promise<void> {
    const finalLead = clock.lead() + milliseconds;
    for (let due = nextDue(billing); due <= Date.now() + finalLead; due = nextDue(billing)) {
      if (stopped) return;
      clock.setLead(Math.max(clock.lead(), due - Date.now()));
      runDue(billing);
      // The shop hears of each step at its own date, unless the whole history is to be shuffled.
      if (webhooks.mode() !== 'shuffle') await webhooks.flush();
    }
    if (finalLead !== clock.lead()) clock.setLead(finalLead);
  }

  function advance(milliseconds: number): Promise<void> {
    const moved = queue.then(() => move(milliseconds));
    queue = moved.catch(() => undefined);
    return moved;
  }

  const timer = setInterval(() => void advance(0).catch(console.error), 5000).unref();
  return {
    advance,
    async stop() {
      stopped = true;
      clearInterval(timer);
      await queue;
    },
  };
}
