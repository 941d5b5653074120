import { codeState, createCode, endCode, findCode, type CodeRow } from '../../domain/codes/codes';
import { countUses, type ListedCode } from '../../domain/codes/count-uses';
import { actingAs } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import type { Caller } from '../../domain/tokens/caller';
import { inTurn, lockName } from '../../platform/database/take-turns';
import { badRequest } from '../../platform/http/problem';
import { daysIn } from '../../platform/time';
import type { WantedCode } from './schemas';

async function withUses(db: Db, code: CodeRow, now: Date): Promise<ListedCode> {
  const counted = await countUses(db, code.code);
  return { ...code, ...counted, state: codeState(code, counted.uses, now) };
}

export async function createCodeAs(
  shop: Shop,
  caller: Caller,
  { reason, ...wanted }: WantedCode,
): Promise<ListedCode> {
  const at = shop.now();
  const today = daysIn().day(at);
  if (wanted.lastDay && wanted.lastDay < today) {
    throw badRequest('day-past', `The last day is over already. Today is ${today} in UTC.`);
  }
  return shop.db.transaction().execute(async (tx) => {
    const code = await createCode(tx, shop, wanted);
    const { products, partner } = code;
    const detail = { ...wanted, products, partner, ...(code.amount && { currency: 'EUR' }) };
    await recordHistory(tx, [{ ...actingAs(caller, reason), at, kind: 'code-created', detail }]);
    return withUses(tx, code, at);
  });
}

/** A repeat changes nothing, and is not logged. */
export function endCodeAs(
  shop: Shop,
  caller: Caller,
  typed: string,
  reason: string | undefined,
): Promise<ListedCode> {
  return inTurn(shop.db, async (tx) => {
    await lockName(tx, 'ending codes');
    const at = shop.now();
    const before = await findCode(tx, typed);
    const code = await endCode(tx, typed, at);
    if (!before?.endedAt) {
      const detail = { code: code.code };
      await recordHistory(tx, [{ ...actingAs(caller, reason), at, kind: 'code-ended', detail }]);
    }
    return withUses(tx, code, at);
  });
}
