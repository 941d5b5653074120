import { sql, type RawBuilder, type UpdateObject } from 'kysely';
import { addDays } from '../../platform/time';
import { updateRows, type Row } from '../schema/rows';
import type { Db, Locked, Tables } from '../schema/tables';

export type Member = Row<'members'>;

/** For an invitation and a hand-over: an address can pass to someone else, so neither waits long. */
export const offerDays = 14;

/** Holds for the rows of members, and of those who may still accept. */
export function isCurrent(now: Date): RawBuilder<boolean> {
  return sql`(state = 'joined' or (state = 'invited' and since > ${addDays(now, -offerDays)}))`;
}

export async function hasMembers(db: Db, accountId: string, now: Date): Promise<boolean> {
  const members = db.selectFrom('members').select('id').where('accountId', '=', accountId);
  return (await members.where(isCurrent(now)).limit(1).execute()).length > 0;
}

/** Adds a person to an account, or begins anew with one whom it knows. */
export async function putMember(
  tx: Locked,
  member: Pick<Member, 'accountId' | 'personId' | 'role' | 'state' | 'since'>,
): Promise<string> {
  const wasAdmin = member.role === 'admin' && member.state === 'joined';
  const { id } = await tx
    .insertInto('members')
    .values({ ...member, wasAdmin })
    .onConflict((known) =>
      known
        .columns(['accountId', 'personId'])
        .doUpdateSet({ ...member, offeredAt: null, ...(wasAdmin && { wasAdmin }) }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function updateMember(
  tx: Locked,
  id: string,
  change: UpdateObject<Tables, 'members'>,
): Promise<void> {
  return updateRows(tx, 'members', [id], change);
}

export async function forgetMember(tx: Locked, id: string): Promise<void> {
  await tx.deleteFrom('members').where('id', '=', id).execute();
}

export async function forgetMembersOf(tx: Locked, accountId: string): Promise<void> {
  await tx.deleteFrom('members').where('accountId', '=', accountId).execute();
}

/** An account is on offer to one member at most. */
export async function withdrawHandOver(tx: Locked, accountId: string): Promise<void> {
  await updateRows(tx, 'members', { accountId }, { offeredAt: null });
}

/** Moves one side of a customer's rows to another. Of two for one pair, the one with more rights stays. */
export async function moveMembers(
  tx: Locked,
  side: 'accountId' | 'personId',
  from: string,
  to: string,
): Promise<void> {
  const [moved, other] = [side, side === 'personId' ? 'accountId' : 'personId'].map(sql.ref);
  await sql`delete from members where (${moved} = ${from} and ${other} = ${to}) or id in (
    select id from (
      select id, row_number() over (
        partition by ${other} order by state = 'joined' desc, role = 'admin' desc, since desc
      ) as place from members where ${moved} in (${from}, ${to})
    ) as ranked where place > 1
  )`.execute(tx);
  await tx.updateTable('members').set(side, to).where(side, '=', from).execute();
}

/** Ends the customer's memberships, and those of their account. */
export async function eraseMembers(tx: Locked, id: string): Promise<void> {
  await sql`delete from members where ${id} in (account_id, person_id)`.execute(tx);
}
