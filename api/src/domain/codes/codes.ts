import { findProduct } from '@aerodeck/shared-domain';
import { asciiDigits } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import type { z } from 'zod';
import { badRequest, conflict, notFound } from '../../platform/http/problem';
import { utcDay } from '../../platform/time';
import { findPartner } from '../partners/partners';
import { updateRows, type Row } from '../schema/rows';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';
import { codeSchema, type newCodeSchema } from './schemas';

export type CodeRow = Row<'discountCodes'>;

export const codeStates = ['active', 'not-yet-valid', 'expired', 'ended', 'used-up'] as const;
export type CodeState = (typeof codeStates)[number];

/** `uses` leaves out the reserved ones, which may still come back. */
export function codeState(code: CodeRow, uses: number, now: Date): CodeState {
  if (code.endedAt) return 'ended';
  if (code.firstDay && utcDay(now) < code.firstDay) return 'not-yet-valid';
  if (code.lastDay && utcDay(now) > code.lastDay) return 'expired';
  return code.useLimit !== null && uses >= code.useLimit ? 'used-up' : 'active';
}

export async function createCode(
  db: Db,
  { catalogue, now }: Pick<Shop, 'catalogue' | 'now'>,
  wanted: z.output<typeof newCodeSchema>,
): Promise<CodeRow> {
  const { code, percent, amount, firstDay, lastDay, useLimit } = wanted;
  if ((percent === undefined) === (amount === undefined)) {
    throw badRequest('invalid-request', 'Give either a percentage or an amount.');
  }
  if (firstDay && lastDay && lastDay < firstDay) {
    throw badRequest('invalid-request', 'The last day is before the first.');
  }
  const keys = wanted.products?.map((key) => {
    const product = findProduct(catalogue, key);
    if (!product) throw badRequest('unknown-product', `There is no product ${key}.`);
    return product.key;
  });
  const partner = await findPartner(db, wanted.partner);
  if (wanted.partner && !partner) {
    throw badRequest('unknown-partner', `There is no partner ${wanted.partner}. Add it first.`);
  }
  const created = await db
    .insertInto('discountCodes')
    .values({
      ...{ code, percent, amount, firstDay, lastDay, useLimit },
      products: keys && [...new Set(keys)],
      partner: partner?.code,
      createdAt: now(),
    })
    .onConflict((known) => known.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!created) throw conflict('code-exists', `There is a code ${code} already.`);
  return created;
}

/** Orders that were placed with it keep their price. Ending it again changes nothing. */
export async function endCode(db: Db, typed: string, now: Date): Promise<CodeRow> {
  const found = await findCode(db, typed);
  if (!found) throw notFound('code');
  const endedAt = found.endedAt ?? now;
  await updateRows(db, 'discountCodes', { code: found.code }, { endedAt });
  return { ...found, endedAt };
}

/** What two spellings of a code have in common. */
export function foldCode(typed: string): string {
  return asciiDigits(typed.normalize('NFKC')).trim().toLowerCase();
}

/** Takes any text. */
export async function findCode(db: Db, typed: string): Promise<CodeRow | undefined> {
  const code = codeSchema.safeParse(foldCode(typed)).data;
  if (!code) return undefined;
  const codes = db.selectFrom('discountCodes').selectAll();
  return codes.where(sql`lower(code)`, '=', code).executeTakeFirst();
}
