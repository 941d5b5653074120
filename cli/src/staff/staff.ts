import type { StaffList } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { formatTable, printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';

type Options = JsonOption & { why?: string };

const path = '/api/admin/staff';

export async function add(email: string, options: Options & { role: string }): Promise<void> {
  const body = { email, role: options.role, reason: options.why };
  const answer = await callAdminApi<StaffList>(readSettings(), path, { body });
  print(options, answer, `${email} can now open /console as ${options.role}.`);
}

export async function list(options: JsonOption): Promise<void> {
  print(options, await callAdminApi<StaffList>(readSettings(), path));
}

export async function remove(email: string, options: Options): Promise<void> {
  const body = { email, reason: options.why };
  const answer = await callAdminApi<StaffList>(readSettings(), `${path}/remove`, { body });
  print(options, answer, `${email} is off the staff. Tokens that they made work until revoked.`);
}

function print(options: JsonOption, { staff }: StaffList, opening?: string): void {
  const rows = staff.map(({ email, role, signedIn, expired, addedAt }) => [
    email,
    role,
    signedIn ? 'active' : expired ? 'expired: add again' : 'invited',
    addedAt,
  ]);
  const table =
    rows.length > 0
      ? formatTable([['EMAIL', 'ROLE', 'STATUS', 'ADDED'], ...rows])
      : 'Nobody is on the staff.';
  printData(options, staff, () => [opening, table].filter(Boolean).join('\n\n'));
}
