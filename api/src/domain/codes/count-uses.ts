import { sql } from 'kysely';
import type { Db } from '../schema/tables';
import { codeState, type CodeRow, type CodeState } from './codes';

export interface Uses {
  /** Carts that were paid or invoiced, whatever was refunded later. */
  uses: number;
  /** Carts that are neither paid nor invoiced yet. */
  reserved: number;
}

export type ListedCode = CodeRow & Uses & { state: CodeState };

/**
 * The orders of one cart share a `codeUse`. `without` leaves one such use out. A second payment that
 * got nothing off does not keep the use of a first that was cancelled.
 */
async function countByCode(db: Db, code?: string, without?: string): Promise<Map<string, Uses>> {
  const { rows } = await sql<Uses & { code: string }>`
    select code, (count(*) filter (where is_firm))::int as uses,
      (count(*) filter (where not is_firm))::int as reserved
    from (
      select code,
        bool_or(status <> 'pending' or exists (select from invoices where order_id = orders.id)) as is_firm
      from orders
      where ${code ? sql`code = ${code}` : sql`code is not null`} and status <> 'cancelled'
        and code_discount > 0 and code_use is distinct from ${without ?? null}::uuid
      group by code, code_use
    ) as carts group by code`.execute(db);
  return new Map(rows.map(({ code, ...counts }) => [code, counts]));
}

const unused: Uses = { uses: 0, reserved: 0 };

export async function countUses(db: Db, code: string, without?: string): Promise<Uses> {
  return (await countByCode(db, code, without)).get(code) ?? unused;
}

/** The newest first. */
export async function listCodes(db: Db, now: Date): Promise<ListedCode[]> {
  const all = db.selectFrom('discountCodes').selectAll();
  const codes = await all.orderBy('createdAt', 'desc').orderBy('code').execute();
  const counts = await countByCode(db);
  return codes.map((code) => {
    const counted = counts.get(code.code) ?? unused;
    return { ...code, ...counted, state: codeState(code, counted.uses, now) };
  });
}
