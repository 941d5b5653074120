import { sql, type RawBuilder } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import { idAt } from '../customers/customers';
import type { Db } from '../schema/tables';
import type { Role } from './roles';

/** An address can pass to someone else, so an invitation does not wait for ever. */
export const invitationDays = 14;

export interface Member {
  email: string;
  role: Role;
  /** Null while the invitation is open, or once it has expired. */
  sub: string | null;
  isExpired: boolean;
  addedAt: Date;
}

const isExpired = sql<boolean>`(staff.sub is null and added_at < ${secondsFromNow(-invitationDays * 86_400)})`;

/** A member's address is whichever their sign-in showed last. */
const isAt = (email: string): RawBuilder<boolean> =>
  sql`(invited = ${email} or sub in (select sub from identities where customer_id = ${idAt(email)}))`;

export async function listStaff(db: Db, email?: string): Promise<Member[]> {
  const { rows } = await sql<Member>`
    select coalesce(invited, email) as email, role, sub, added_at, ${isExpired} as is_expired
    from staff left join identities using (sub) left join customers on customers.id = customer_id
    where ${email === undefined ? true : isAt(email)} order by 1, added_at
  `.execute(db);
  return rows;
}

/**
 * Gives the role to the one sign-in that the shop knows at the address. Where it knows none, or
 * several, the role goes to the first that opens the console.
 */
export async function setRole(db: Db, email: string, role: Role): Promise<void> {
  const { rows } = await sql`update staff set role = ${role},
    added_at = case when sub is null then now() else added_at end
    where ${isAt(email)} returning id`.execute(db);
  if (rows.length > 0) return;
  await sql`
    insert into staff (role, sub, invited)
    select ${role}, case when count(*) = 1 then min(sub) end, case when count(*) <> 1 then ${email} end
    from identities where customer_id = ${idAt(email)}
  `.execute(db);
}

export async function removeStaff(db: Db, email: string): Promise<void> {
  await db.deleteFrom('staff').where(isAt(email)).execute();
}

/** The role of a sign-in with a verified address, which takes up an open invitation. */
export async function roleOf(db: Db, sub: string, email: string): Promise<Role | undefined> {
  const read = (): Promise<{ role: Role } | undefined> =>
    db.selectFrom('staff').select('role').where('sub', '=', sub).executeTakeFirst();
  const known = await read();
  if (known) return known.role;
  await sql`update staff set sub = ${sub}, invited = null
    where invited = ${email} and not ${isExpired}`.execute(db);
  // Read again, since another request of the same sign-in may have taken it up.
  return (await read())?.role;
}
