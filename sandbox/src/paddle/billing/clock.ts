import { randomBytes } from 'node:crypto';
import type { Table } from '../../storage/journal';
import type { Cycle } from './records';

export const day = 24 * 60 * 60 * 1000;

export interface Clock {
  now(): Date;
  /** How many milliseconds the clock is ahead of real time. */
  lead(): number;
  setLead(milliseconds: number): void;
  /** The time as Paddle writes it, in microseconds. No two are equal. */
  stamp(): string;
  /** An id in Paddle's form. A later id sorts after an earlier one. */
  id(prefix: string): string;
}

export function createClock(table: Table<{ id: 'clock'; lead: number }>): Clock {
  const lead = (): number => table.get('clock')?.lead ?? 0;
  let last = 0;
  const tick = (): number => (last = Math.max(last + 1, (Date.now() + lead()) * 1000));
  return {
    lead,
    now: () => new Date(Date.now() + lead()),
    setLead: (milliseconds) => void table.put({ id: 'clock', lead: milliseconds }),
    stamp() {
      const microseconds = tick();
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
