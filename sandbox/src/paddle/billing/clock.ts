import { randomBytes } from 'node:crypto';
import type { Table } from '../../storage/journal';
import type { Cycle } from './records';

export const day = 24 * 60 * 60 * 1000;

export interface Clock {
  now(): Date;
  /** How many milliseconds the clock is ahead of real time. */
  lead(): number;
  setLead(milliseconds: number): void;
  /** Shows a time this long ago, until it is set to zero. A restart forgets it. */
  setBack(milliseconds: number): void;
  /** The time as Paddle writes it, in microseconds. No two are equal. */
  stamp(): string;
  /** An id in Paddle's form. A later id sorts after an earlier one. */
  id(prefix: string): string;
}

/** In microseconds. */
function neverRepeating(milliseconds: () => number): () => number {
  let last = 0;
  return () => (last = Math.max(last + 1, milliseconds() * 1000));
}

export function createClock(table: Table<{ id: 'clock'; lead: number }>): Clock {
  const lead = (): number => table.get('clock')?.lead ?? 0;
  let back = 0;
  const now = (): number => Date.now() + lead() - back;
  // Ids keep to the present, since the shop reads events in their order.
  const tick = neverRepeating(() => Date.now() + lead());
  let tickInPast = neverRepeating(now);
  return {
    lead,
    now: () => new Date(now()),
    setBack(milliseconds) {
      if (milliseconds > back) tickInPast = neverRepeating(now);
      back = milliseconds;
    },
    setLead: (milliseconds) => void table.put({ id: 'clock', lead: milliseconds }),
    stamp() {
      const microseconds = back > 0 ? tickInPast() : tick();
      const fraction = String(microseconds % 1000).padStart(3, '0');
      return new Date(Math.floor(microseconds / 1000)).toISOString().replace('Z', `${fraction}Z`);
    },
    id: (prefix) =>
      `${prefix}_${tick().toString(32).padStart(12, '0')}${randomBytes(7).toString('hex')}`,
  };
}

/** Counts from a fixed start, so that 31 January gives 28 February and then 31 March. */
export function addCycles(start: string, { interval, frequency }: Cycle, count: number): string {
  const date = new Date(start);
  const steps = frequency * count;
  if (interval === 'day' || interval === 'week') {
    date.setUTCDate(date.getUTCDate() + steps * (interval === 'week' ? 7 : 1));
  } else {
    const month = date.getUTCMonth() + steps * (interval === 'year' ? 12 : 1);
    const lastDay = new Date(Date.UTC(date.getUTCFullYear(), month + 1, 0)).getUTCDate();
    date.setUTCMonth(month, Math.min(date.getUTCDate(), lastDay));
  }
  return `${date.toISOString().slice(0, 19)}${start.slice(19)}`;
}
