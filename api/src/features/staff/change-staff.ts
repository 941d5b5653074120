import { actingAs } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import type { Shop } from '../../domain/shop';
import type { Role } from '../../domain/staff/roles';
import { listStaff, removeStaff, setRole } from '../../domain/staff/staff';
import type { Caller } from '../../domain/tokens/caller';
import { inTurn, lockName } from '../../platform/database/take-turns';
import { conflict, ProblemError } from '../../platform/http/problem';

/** Adds someone, changes their role or, with `null`, removes them. */
export function changeStaff(
  shop: Shop,
  caller: Caller,
  { email, role, reason }: { email: string; role: Role | null; reason?: string },
): Promise<void> {
  return inTurn(shop.db, async (tx) => {
    await lockName(tx, 'staff');
    if (caller.kind === 'staff') {
      if (caller.name === email && role !== 'owner') {
        throw conflict('own-role', 'You cannot give up your own role. Ask another owner.');
      }
      // Two owners may be removing each other.
      if (!(await listStaff(tx, caller.name)).some((self) => self.role === 'owner')) {
        throw new ProblemError(403, 'owner-only', 'You are no longer an owner.');
      }
    }
    const [before] = await listStaff(tx, email);
    if (!role && !before) throw new ProblemError(404, 'not-found', `${email} is not on the staff.`);
    if (before?.role === role && !before.isExpired) return;
    await (role ? setRole(tx, email, role) : removeStaff(tx, email));
    const isNew = !before || before.isExpired;
    const kind = !role ? 'staff-removed' : isNew ? 'staff-added' : 'staff-changed';
    const detail = { email, role: role ?? before?.role };
    await recordHistory(tx, [{ ...actingAs(caller, reason), at: shop.now(), kind, detail }]);
  });
}
