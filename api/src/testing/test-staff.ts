import type { Role } from '../domain/staff/roles';
import { expectOk } from './send';
import type { TestCustomer } from './test-customer';
import type { TestShop } from './test-shop';

/** A new user with a role, signed in. Their `call` and `ask` reach the admin API. */
export async function hire(at: TestShop, role: Role): Promise<TestCustomer> {
  const user = await at.customer();
  const body = { email: user.email, role };
  await expectOk(at.call('POST /api/admin/staff', { token: at.options.adminToken, body }));
  return user;
}
