import { sql, type Selectable } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import type { VerifiedIdentity } from '../../vendors/cognito/verify-token';
import type { Db, Locked, Tables } from '../schema/tables';
import { emailOf, type Customer } from './customers';

export type SignIn = Selectable<Tables['identities']> & { email: string };

export function findSignIn(db: Db, sub: string): Promise<SignIn | undefined> {
  return db
    .selectFrom('identities')
    .selectAll()
    .select(emailOf('customerId').as('email'))
    .where('sub', '=', sub)
    .executeTakeFirst();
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
export function otherSignIns(
  db: Db,
  { sub, customerId }: SignIn,
): Promise<Omit<SignIn, 'email'>[]> {
  return db
    .selectFrom('identities')
    .selectAll()
    .where('customerId', '=', customerId)
    .where('sub', '<>', sub)
    .execute();
}

export async function leaveAddress(
  tx: Locked,
  { sub, email, formerEmails }: SignIn,
  tokenIssuedAt: Date,
): Promise<void> {
  const change = { tokenIssuedAt, formerEmails: [...new Set([...formerEmails, email])] };
  await tx.updateTable('identities').set(change).where('sub', '=', sub).execute();
}

export async function moveSignIns(
  tx: Locked,
  signIns: { sub: string }[],
  customerId: string,
): Promise<void> {
  await tx
    .updateTable('identities')
    .set({ customerId })
    .where('sub', '=', anyOf(signIns.map(({ sub }) => sub)))
    .execute();
}

/** Ends a customer whose belongings have gone to another, who also takes over the sign-ins. */
export async function dissolveCustomer(tx: Locked, id: string, heir: string): Promise<void> {
  await tx
    .updateTable('identities')
    .set({ customerId: heir })
    .where('customerId', '=', id)
    .execute();
  await tx.deleteFrom('customers').where('id', '=', id).execute();
}

export async function eraseSignIns(tx: Locked, { id, email }: Customer): Promise<void> {
  await tx.deleteFrom('identities').where('customerId', '=', id).execute();
  await sql`update identities set former_emails = array_remove(former_emails, ${email})
    where ${email} = any(former_emails)`.execute(tx);
}
