import type { ColumnType } from 'kysely';

/** Written as text, because the drivers disagree on how an array becomes `jsonb`. */
export type Json<Value> = ColumnType<Value, string, string>;

/** Written as Paddle's text, which keeps the microseconds that a `Date` drops. */
export type PreciseTime = ColumnType<Date, string, string>;
