import type { RawBuilder } from 'kysely';
import { secondsFromNow } from '../database/sql';

/** When to try again after so many failures: in 1, 2, 4 ... seconds, and at most five minutes. */
export function retryAt(failures: number): RawBuilder<Date> {
  return secondsFromNow(Math.min(2 ** (failures - 1), 300));
}
