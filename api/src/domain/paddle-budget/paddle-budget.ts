import { AsyncLocalStorage } from 'node:async_hooks';
import { OverBudget } from '../../vendors/paddle/errors';
import type { Db } from '../schema/tables';
import { bookCalls, returnCalls, secondOf, type Booking, type Spender } from './book-calls';

/** Shares out the calls that Paddle allows in a minute. A refusal is an `OverBudget`. */
export interface PaddleBudget {
  /** Puts the work's calls down to a spender, as one request. Any others are the jobs'. */
  spendAs<Result>(spender: () => Spender, work: () => Result): Promise<Awaited<Result>>;
  /** Books ahead of the first call, so that a request is refused before it has changed anything. */
  admit(): Promise<void>;
  /** Comes before each call. */
  spend(): Promise<void>;
}

interface Request {
  spender(): Spender;
  /** What it has booked and not spent yet. Unset until it is admitted. */
  left?: Booking;
}

/** Enough for an order. Were its calls booked one by one, a rush would leave every order half made. */
const callsAhead = 3;

const jobs: Spender = { name: 'jobs', yields: false };

export function createPaddleBudget(
  db: Db,
  now: () => Date,
  callsPerMinute = (): number => 240,
): PaddleBudget {
  const current = new AsyncLocalStorage<Request>();

  async function book(spender: Spender, calls: number, hasBegun = false): Promise<Booking> {
    const booking = { spender, second: secondOf(now()), calls };
    if (await bookCalls(db, booking, { budget: callsPerMinute(), hasBegun })) return booking;
    throw new OverBudget();
  }

  async function admit(): Promise<void> {
    const request = current.getStore();
    if (request) request.left ??= await book(request.spender(), callsAhead);
  }

  return {
    admit,
    async spend() {
      await admit();
      const left = current.getStore()?.left;
      if (!left) await book(jobs, 1);
      else if (left.calls > 0) left.calls--;
      else await book(left.spender, 1, true);
    },
    async spendAs<Result>(spender: () => Spender, work: () => Result): Promise<Awaited<Result>> {
      const request: Request = { spender };
      try {
        return await current.run(request, work);
      } finally {
        const { left } = request;
        if (left?.calls) {
          request.left = { ...left, calls: 0 };
          // They lapse within a minute anyway, so a failure here must not fail the request.
          await returnCalls(db, left).catch(() => {});
        }
      }
    },
  };
}
