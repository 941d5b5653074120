import type { Invoice } from '@aerodeck/shared-domain';
import { selectRows, type Row } from '../schema/rows';
import type { Db } from '../schema/tables';

export type Payment = Row<'payments'> & { lines: Row<'paymentLines'>[] };

export async function readPayment(db: Db, id: string): Promise<Payment | undefined> {
  const payment = await selectRows(db, 'payments', { id }).executeTakeFirst();
  if (!payment) return undefined;
  const lines = await selectRows(db, 'paymentLines', { paymentId: id }).orderBy('id').execute();
  return { ...payment, lines };
}

const laterReasons: Record<string, Invoice['reason']> = {
  subscription_recurring: 'renewal',
  subscription_update: 'change',
  subscription_charge: 'change',
};

export function paymentReason(origin: string): Invoice['reason'] {
  return laterReasons[origin] ?? 'purchase';
}
