import { sql } from 'kysely';
import { emailOf, type Customer } from '../../domain/customers/customers';
import { nameOf } from '../../domain/members/account-names';
import { isCurrent, offerDays, type Member } from '../../domain/members/members';
import { selectRows } from '../../domain/schema/rows';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { addDays } from '../../platform/time';
import type { Accounts, Members } from './schemas';

export interface NamedMember extends Member {
  email: string;
  accountEmail: string;
  accountName: string | null;
}

/** Former members and expired invitations are listed for this long. */
const listedDays = 60;

export function readMembers(
  db: Db,
  match: { id: string } | { accountId: string } | { personId: string },
  now: Date,
): Promise<NamedMember[]> {
  return selectRows(db, 'members', match)
    .select([emailOf('personId').as('email'), emailOf('accountId').as('accountEmail')])
    .select(nameOf('accountId').as('accountName'))
    .where(sql<boolean>`(${isCurrent(now)} or since > ${addDays(now, -listedDays)})`)
    .orderBy('since')
    .orderBy('id')
    .execute();
}

export const expiryOf = (offeredAt: Date): Date => addDays(offeredAt, offerDays);

export function stateOf({ state, since }: Member, now: Date): Member['state'] | 'expired' {
  return state === 'invited' && expiryOf(since) <= now ? 'expired' : state;
}

export function offeredUntil({ offeredAt }: Member, now: Date): string | null {
  return offeredAt && expiryOf(offeredAt) > now ? expiryOf(offeredAt).toISOString() : null;
}

export async function listMembers(shop: Shop, accountId: string): Promise<Members> {
  const now = shop.now();
  const members = (await readMembers(shop.db, { accountId }, now)).map((member) => ({
    ...member,
    state: stateOf(member, now),
    since: member.since.toISOString(),
    expiresAt: member.state === 'invited' ? expiryOf(member.since).toISOString() : null,
    offeredUntil: offeredUntil(member, now),
  }));
  return { members };
}

export async function listAccounts(shop: Shop, { id, email }: Customer): Promise<Accounts> {
  const now = shop.now();
  const named = await selectRows(shop.db, 'accountNames', { customerId: id }).executeTakeFirst();
  const isShared = (await readMembers(shop.db, { accountId: id }, now)).length > 0;
  const name = named?.name ?? email;
  const places = await readMembers(shop.db, { personId: id }, now);
  const inState = (state: string): NamedMember[] =>
    places.filter((place) => stateOf(place, now) === state);
  const describe = ({ accountName, accountEmail, role }: NamedMember) => ({
    name: accountName ?? accountEmail,
    email: accountEmail,
    role,
  });
  return {
    accounts: [
      { id, name, email, role: 'owner', memberId: null, isShared, offeredUntil: null },
      ...inState('joined').map((place) => ({
        ...describe(place),
        id: place.accountId,
        memberId: place.id,
        isShared: true,
        offeredUntil: offeredUntil(place, now),
      })),
    ],
    invitations: inState('invited').map((place) => ({
      ...describe(place),
      id: place.id,
      expiresAt: expiryOf(place.since).toISOString(),
    })),
  };
}
