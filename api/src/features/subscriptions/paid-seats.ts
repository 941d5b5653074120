import { selectRows } from '../../domain/schema/rows';
import type { PaidSeats } from '../../domain/schema/subscription-tables';
import type { Db } from '../../domain/schema/tables';

/**
 * What was paid for in this period, if the present number of seats was reached free of charge. The
 * next increase is priced from there, so that several steps cost as much as one.
 */
export async function findPaidSeats(
  db: Db,
  subscriptionId: string,
  periodStartsAt: Date,
  { product, quantity }: { product: string; quantity: number },
): Promise<PaidSeats | null> {
  const match = { subscriptionId, product, periodStartsAt, status: 'done' } as const;
  const last = await selectRows(db, 'seatChanges', match)
    .orderBy('createdAt', 'desc')
    .executeTakeFirst();
  return last?.paymentId === null && last.seats === quantity ? last.paidFor : null;
}
