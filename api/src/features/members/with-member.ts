import { sql } from 'kysely';
import type { Customer } from '../../domain/customers/customers';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { recordHistory } from '../../domain/history/record-history';
import { admitTo, type AccountRole } from '../../domain/members/roles';
import type { Db, Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { notFound, ProblemError } from '../../platform/http/problem';
import { readMembers, type NamedMember } from './read-members';

export interface Asker {
  person: Customer;
  /** The account that the route acts on, where it has one. */
  customer?: Customer;
}

/** Who may act on a membership: its own person, those with at least a role in its account, or both. */
interface Rights {
  self?: true;
  least?: AccountRole;
}

export async function findMember(
  db: Db,
  now: Date,
  { person, customer }: Asker,
  id: string,
  { self, least }: Rights,
): Promise<NamedMember> {
  const [member] = await readMembers(db, { id }, now);
  const unknown = notFound('member or invitation');
  if (!member || (customer && customer.id !== member.accountId)) throw unknown;
  if (self && member.personId === person.id) return member;
  if (!least) throw unknown;
  await admitTo(db, person, member.accountId, least).catch((error: unknown) => {
    throw error instanceof ProblemError && error.code === 'not-a-member' ? unknown : error;
  });
  return member;
}

/** Checks the rights under the account's lock, since two admins may be removing each other. */
export function withMember<Result>(
  shop: Shop,
  asker: Asker,
  id: string,
  rights: Rights,
  work: (tx: Locked, member: NamedMember) => Promise<Result>,
): Promise<Result> {
  return withCustomerLock(
    shop.db,
    sql`select account_id from members where id = ${id}`,
    async (tx) => work(tx, await findMember(tx, shop.now(), asker, id, rights)),
  );
}

export function recordMemberChange(
  tx: Locked,
  shop: Shop,
  kind: string,
  { accountId, email, role }: Pick<NamedMember, 'accountId' | 'email' | 'role'>,
): Promise<void> {
  const entry = { at: shop.now(), kind, customerId: accountId, detail: { email, role } };
  return recordHistory(tx, [{ ...entry, actor: 'customer' }]);
}
