import { randomUUID } from 'node:crypto';
import { inTurn } from '../../platform/database/take-turns';
import { addDays, dayMs } from '../../platform/time';
import { customerAt, emailOf } from '../customers/customers';
import { selectRows, updateRows, type Row } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';

export type QuotationRow = Row<'quotations'> & { email: string };

type NewQuotation = Pick<
  QuotationRow,
  'addressee' | 'parts' | 'isListed' | 'idempotencyKey' | 'createdAt'
>;

const validDays = 30;

export const quotationNumber = ({ seq }: QuotationRow): string => `Q-${seq}`;

/** Gives its id, or that of the one which has its idempotency key. */
export function storeQuotation(db: Db, email: string, quotation: NewQuotation): Promise<string> {
  const { addressee, parts, createdAt, idempotencyKey } = quotation;
  // Its last day counts to the end, in UTC.
  const today = new Date(Math.floor(createdAt.getTime() / dayMs) * dayMs);
  return inTurn(db, async (tx) => {
    const { id } = await tx
      .insertInto('quotations')
      .values({
        ...quotation,
        id: randomUUID(),
        customerId: (await customerAt(tx, email)).id,
        addressee: JSON.stringify(addressee),
        parts: JSON.stringify(parts),
        expiresAt: addDays(today, validDays + 1),
      })
      .onConflict((known) => known.column('idempotencyKey').doUpdateSet({ idempotencyKey }))
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  });
}

/** The newest first. */
export function readQuotations(
  db: Db,
  which: { id: string } | { customerId: string; isListed?: true },
): Promise<QuotationRow[]> {
  return selectRows(db, 'quotations', which)
    .select(emailOf('customerId').as('email'))
    .orderBy('seq', 'desc')
    .limit(20)
    .execute();
}

export async function reassignQuotations(tx: Locked, from: string, to: string): Promise<void> {
  await updateRows(tx, 'quotations', { customerId: from }, { customerId: to });
}

export async function eraseQuotations(tx: Locked, customerId: string): Promise<void> {
  await tx.deleteFrom('quotations').where('customerId', '=', customerId).execute();
}
