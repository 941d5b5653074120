import type { GeneratedAlways } from 'kysely';
import type { QueueColumns } from '../../platform/jobs/queue';

/** What one spender asked of Paddle's budget in one second of the shop's clock. */
export interface PaddleCalls {
  second: number;
  /** A visitor's network, or the name of a job. */
  spender: string;
  /** Also those that were refused. */
  requests: number;
  calls: number;
}

/** How far Paddle's list of events has been read. */
export interface EventCursors extends Pick<QueueColumns, 'leaseOwner' | 'leasedUntil'> {
  id: 'new' | 'late';
  after: string | null;
  /** When a replica last reached the end. */
  readAt: Date;
}

/** A purchase that Paddle has told of, and for which the shop has no order. */
export interface UnclaimedTransactions extends QueueColumns {
  id: string;
  seq: GeneratedAlways<number>;
  /** Why its order cannot be rebuilt. Null until that has been tried. */
  reason: string | null;
}
