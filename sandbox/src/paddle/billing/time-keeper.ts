import { Refusal } from '../../refusal';
import type { Webhooks } from '../webhooks/webhooks';
import type { Billing } from './billing';
import { nextDue, runDue } from './renewals';

export interface TimeKeeper {
  /** Moves the clock, stopping at everything that falls due on the way. */
  advance(milliseconds: number): Promise<void>;
  /**
   * Sets the clock back while `play` runs, which moves it on by saying how long ago it is to be. What
   * existed before has nothing due in the past, so only what `play` buys is renewed.
   */
  replay(milliseconds: number, play: Play): Promise<void>;
  stop(): Promise<void>;
}

type Play = (advanceTo: (millisecondsAgo: number) => Promise<void>) => Promise<void>;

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

  async function replay(milliseconds: number, play: Play): Promise<void> {
    let back = milliseconds;
    const setBack = (ago: number): void => clock.setBack((back = Math.min(back, Math.max(0, ago))));
    const dueAgo = (): number => Date.now() + clock.lead() - nextDue(billing);
    async function advanceTo(ago: number): Promise<void> {
      while (dueAgo() >= ago && !stopped) {
        setBack(dueAgo());
        runDue(billing);
        await webhooks.flush();
      }
      if (stopped) throw new Refusal(503, 'stopping', 'The sandbox is stopping.');
      setBack(ago);
    }
    try {
      setBack(milliseconds);
      await play(advanceTo);
      await advanceTo(0);
    } finally {
      setBack(0);
    }
  }

  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  }
  const advance = (milliseconds: number): Promise<void> => inTurn(() => move(milliseconds));

  const timer = setInterval(() => void advance(0).catch(console.error), 5000).unref();
  return {
    advance,
    replay: (milliseconds, play) => inTurn(() => replay(milliseconds, play)),
    async stop() {
      stopped = true;
      clearInterval(timer);
      await queue;
    },
  };
}
