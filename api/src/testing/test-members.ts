import type { MemberRole } from '../domain/members/roles';
import type { Accounts } from '../features/members/schemas';
import type { TestCustomer } from './test-customer';
import type { TestShop } from './test-shop';

export interface TestMember {
  id: string;
  /** Acts on their own account. */
  person: TestCustomer;
  /** Acts on the owner's. */
  inAccount: TestCustomer;
}

export async function accountsOf(person: TestCustomer): Promise<Accounts['accounts']> {
  return (await person.ask<Accounts>('GET /api/accounts')).accounts;
}

export async function addMember(
  shop: TestShop,
  owner: TestCustomer,
  role: MemberRole,
  known?: TestCustomer,
): Promise<TestMember> {
  const person = known ?? (await shop.customer());
  const { id } = await owner.ask<{ id: string }>('POST /api/members', {
    email: person.email,
    role,
  });
  const { accountId } = await person.ask<{ accountId: string }>(`POST /api/members/${id}/accept`);
  return { id, person, inAccount: person.on(accountId) };
}
