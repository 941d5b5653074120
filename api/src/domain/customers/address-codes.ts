import { sql } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { selectRows, updateRows, type Row } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';

/** A code, and the proof that it gives, hold for one sign-in at one address. */
interface Claim {
  sub: string;
  email: string;
}

const hour = 3600;
const day = 24 * hour;

export async function isProved(db: Db, { sub, email }: Claim): Promise<boolean> {
  const proofs = selectRows(db, 'addressCodes', { sub, email }).where('provedAt', 'is not', null);
  return (await proofs.executeTakeFirst()) !== undefined;
}

/** The codes that this sign-in has asked for, or that have gone to this address. */
export async function countCodes(
  db: Db,
  { sub, email }: Claim,
): Promise<{ lastHour: number; lastDay: number }> {
  const { rows } = await sql<{ lastHour: number; lastDay: number }>`
    select count(*) filter (where created_at > ${secondsFromNow(-hour)}) as last_hour, count(*) as last_day
    from address_codes where (sub = ${sub} or email = ${email}) and created_at > ${secondsFromNow(-day)}
  `.execute(db);
  return rows[0] as (typeof rows)[0];
}

export async function storeCode(db: Db, { sub, email }: Claim, hash: string): Promise<void> {
  await db.insertInto('addressCodes').values({ sub, email, hash }).execute();
}

/** Counts a guess at the newest code and gives that code, unless it is too old or used up. */
export async function countGuess(
  db: Db,
  { sub, email }: Claim,
  { guesses, minutes }: { guesses: number; minutes: number },
): Promise<Row<'addressCodes'> | undefined> {
  const { rows } = await sql<Row<'addressCodes'>>`
    update address_codes set guesses = guesses + 1 where id = (
      select id from address_codes where sub = ${sub} and email = ${email} order by created_at desc limit 1
    ) and guesses < ${guesses} and created_at > ${secondsFromNow(-60 * minutes)} returning *
  `.execute(db);
  return rows[0];
}

export async function markProved(db: Db, id: string): Promise<void> {
  await updateRows(db, 'addressCodes', [id], { provedAt: secondsFromNow(0) });
}

/** A code that proved nothing is kept only for as long as it counts towards a limit. */
export async function forgetOldCodes(db: Db): Promise<void> {
  await sql`delete from address_codes
    where proved_at is null and created_at < ${secondsFromNow(-day)}`.execute(db);
}

export async function eraseCodes(tx: Locked, customerId: string, email: string): Promise<void> {
  await sql`delete from address_codes where email = ${email}
    or sub in (select sub from identities where customer_id = ${customerId})`.execute(tx);
}
