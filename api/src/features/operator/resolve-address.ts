import { displayAddress, readKnownAddress } from '@aerodeck/shared-domain/readers';
import type { Db } from '../../domain/schema/tables';

/**
 * The address under which the shop keeps the customer whom the operator names. A sign-in may be
 * stored with its domain in Unicode, and moves to `xn--` only when it is next used.
 */
export async function resolveAddress(db: Db, typed: string): Promise<string> {
  const address = readKnownAddress(typed);
  const spellings = [typed.toLowerCase(), displayAddress(address)].filter((one) => one !== address);
  if (spellings.length === 0) return address;
  const signIn = await db
    .selectFrom('identities')
    .select('email')
    .where('email', 'in', spellings)
    .executeTakeFirst();
  return signIn?.email ?? address;
}
