import type { Selectable } from 'kysely';
import type { Db, Tables } from '../schema/tables';

export type Payment = Selectable<Tables['payments']> & {
  lines: Selectable<Tables['paymentLines']>[];
};

export async function readPayment(db: Db, id: string): Promise<Payment | undefined> {
  const payment = await db
    .selectFrom('payments')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!payment) return undefined;
  const lines = await db
    .selectFrom('paymentLines')
    .selectAll()
    .where('paymentId', '=', id)
    .orderBy('id')
    .execute();
  return { ...payment, lines };
}
