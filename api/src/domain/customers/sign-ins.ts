import { sql } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import type { VerifiedIdentity } from '../../vendors/cognito/verify-token';
import { selectRows, updateRows, type Row } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';
import { emailOf, type Customer } from './customers';
import { forgetSignOut, shareSignOut } from './sign-outs';

export type SignIn = Row<'identities'> & { email: string };

export function findSignIn(db: Db, sub: string): Promise<SignIn | undefined> {
  const email = emailOf('customerId').as('email');
  return selectRows(db, 'identities', { sub }).select(email).executeTakeFirst();
}

/** Notes a user's token. False, with nothing changed, if the user belongs to another customer. */
export async function noteSignIn(
  db: Db,
  { sub, issuedAt }: VerifiedIdentity,
  customerId: string,
): Promise<boolean> {
  const { rows } = await sql`
    insert into identities (sub, customer_id, token_issued_at) values (${sub}, ${customerId}, ${issuedAt})
    on conflict (sub) do update set token_issued_at = greatest(identities.token_issued_at, ${issuedAt})
    where identities.customer_id = ${customerId} returning sub
  `.execute(db);
  return rows.length > 0;
}

/** The other users who have shown the same address. */
export function otherSignIns(db: Db, { sub, customerId }: SignIn): Promise<Row<'identities'>[]> {
  return selectRows(db, 'identities', { customerId }).where('sub', '<>', sub).execute();
}

export async function expectAddress(db: Db, sub: string, nextEmail: string): Promise<void> {
  await updateRows(db, 'identities', { sub }, { nextEmail, nextEmailAt: secondsFromNow(0) });
}

export async function leaveAddress(
  tx: Locked,
  { sub, email, formerEmails }: SignIn,
  tokenIssuedAt: Date,
): Promise<void> {
  const change = { tokenIssuedAt, formerEmails: [...new Set([...formerEmails, email])] };
  await updateRows(tx, 'identities', { sub }, { ...change, nextEmail: null, nextEmailAt: null });
}

export async function moveSignIns(
  tx: Locked,
  signIns: { sub: string; customerId: string }[],
  customerId: string,
): Promise<void> {
  for (const from of new Set(signIns.map((signIn) => signIn.customerId)))
    await shareSignOut(tx, from, customerId);
  await updateRows(tx, 'identities', { sub: signIns.map(({ sub }) => sub) }, { customerId });
}

/** Ends a customer whose belongings have gone to another, who also takes over the sign-ins. */
export async function dissolveCustomer(tx: Locked, id: string, heir: string): Promise<void> {
  await updateRows(tx, 'identities', { customerId: id }, { customerId: heir });
  await shareSignOut(tx, id, heir);
  await forgetSignOut(tx, id);
  await tx.deleteFrom('customers').where('id', '=', id).execute();
}

export async function eraseSignIns(tx: Locked, { id, email }: Customer): Promise<void> {
  await forgetSignOut(tx, id);
  await tx.deleteFrom('identities').where('customerId', '=', id).execute();
  await sql`update identities set former_emails = array_remove(former_emails, ${email})
    where former_emails <> '{}' and former_emails @> ${[email]}`.execute(tx);
  await updateRows(tx, 'identities', { nextEmail: email }, { nextEmail: null, nextEmailAt: null });
}
