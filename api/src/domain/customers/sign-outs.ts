import { sql } from 'kysely';
import type { VerifiedIdentity } from '../../vendors/cognito/verify-token';
import { selectRows } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';
import { idAt } from './customers';

/** Ends every sign-in that the customer made before this time, by password or by any provider. */
export async function recordSignOut(db: Db, customerId: string, at: Date): Promise<void> {
  await sql`insert into sign_outs (customer_id, at) values (${customerId}, ${at})
    on conflict (customer_id) do update set at = greatest(sign_outs.at, excluded.at)`.execute(db);
}

/** Asks for the user's customer too, or an ended sign-in could leave with it for a new address. */
export async function isSignedOut(db: Db, token: VerifiedIdentity): Promise<boolean> {
  const ofUser = sql`(select customer_id from identities where sub = ${token.sub})`;
  const { rows } = await sql`select 1 as found from sign_outs
    where customer_id in (${idAt(token.email)}, ${ofUser}) and at > ${token.signedInAt}`.execute(
    db,
  );
  return rows.length > 0;
}

/** A sign-in that was ended must not come back to life with another customer. */
export async function shareSignOut(tx: Locked, from: string, to: string): Promise<void> {
  const last = await selectRows(tx, 'signOuts', { customerId: from }).executeTakeFirst();
  if (last) await recordSignOut(tx, to, last.at);
}

export async function forgetSignOut(tx: Locked, customerId: string): Promise<void> {
  await tx.deleteFrom('signOuts').where('customerId', '=', customerId).execute();
}
