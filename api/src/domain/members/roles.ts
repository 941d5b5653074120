import { ProblemError } from '../../platform/http/problem';
import { emailOf, type Customer } from '../customers/customers';
import { selectRows } from '../schema/rows';
import type { Db } from '../schema/tables';

export const memberRoles = ['admin', 'instructor'] as const;
export type MemberRole = (typeof memberRoles)[number];

export const accountRoles = ['owner', ...memberRoles] as const;
export type AccountRole = (typeof accountRoles)[number];

export interface Admission {
  account: Customer;
  role: AccountRole;
}

/** Lets a person into an account if their role there is at least this one. */
export async function admitTo(
  db: Db,
  person: Customer,
  accountId: string,
  least: AccountRole,
): Promise<Admission> {
  if (accountId === person.id) return { account: person, role: 'owner' };
  const member = await selectRows(db, 'members', { accountId, personId: person.id })
    .where('state', '=', 'joined')
    .select(emailOf('accountId').as('email'))
    .executeTakeFirst();
  if (!member) throw new ProblemError(403, 'not-a-member', 'You are not a member of that account.');
  if (least === 'owner') {
    throw new ProblemError(403, 'account-owner-only', 'Only the account’s owner can do that.');
  }
  if (least === 'admin' && member.role === 'instructor') {
    const detail = 'As an instructor you manage this account’s seats only. Ask one of its admins.';
    throw new ProblemError(403, 'seats-only', detail);
  }
  return { account: { id: accountId, email: member.email }, role: member.role };
}
