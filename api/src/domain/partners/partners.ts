import { sql } from 'kysely';
import { z } from 'zod';
import { conflict } from '../../platform/http/problem';
import { plainTextSchema } from '../../platform/http/schemas';
import type { Row } from '../schema/rows';
import type { Db } from '../schema/tables';

export type Partner = Row<'partners'>;

export const partnerCodeSchema = z
  .string()
  .trim()
  .regex(/^[a-z0-9][\w-]{0,63}$/i, 'Give 1 to 64 letters, digits, hyphens and underscores');

export const newPartnerSchema = z.object({
  code: partnerCodeSchema,
  name: plainTextSchema.min(1).max(200),
});

/** As a buyer's request names one. Whatever is there, the sale goes on. */
export const namedPartnerSchema = z
  .string()
  .optional()
  .catch(undefined)
  .describe('Who is credited with the sale. An unknown one is dropped');

export async function addPartner(
  db: Db,
  partner: z.output<typeof newPartnerSchema>,
  createdAt: Date,
): Promise<Partner> {
  const added = await db
    .insertInto('partners')
    .values({ code: partner.code, name: partner.name, createdAt })
    .onConflict((known) => known.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (added) return added;
  throw conflict('partner-exists', `There is a partner with the code ${partner.code} already.`);
}

/** Takes any text. */
export async function findPartner(db: Db, typed: string | undefined): Promise<Partner | undefined> {
  const code = partnerCodeSchema.safeParse(typed).data?.toLowerCase();
  if (!code) return undefined;
  const partners = db.selectFrom('partners').selectAll();
  return partners.where(sql`lower(code)`, '=', code).executeTakeFirst();
}

export function listPartners(db: Db): Promise<Partner[]> {
  const partners = db.selectFrom('partners').selectAll();
  return partners.orderBy(sql`lower(code)`).execute();
}
