import { displayAddress } from '@aerodeck/shared-domain/readers';
import { customerAt, type Customer } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import { queueMail } from '../../domain/mail/queue-mail';
import { putMember, updateMember } from '../../domain/members/members';
import { admitTo, type MemberRole } from '../../domain/members/roles';
import { selectRows } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { conflict, outOfDate, ProblemError } from '../../platform/http/problem';
import { addDays } from '../../platform/time';
import { invitationMail, joinedMail } from './member-mail';
import { readMembers, stateOf, type NamedMember } from './read-members';
import { findMember, recordMemberChange, withMember, type Asker } from './with-member';

const limits = { people: 100, openInvitations: 20, invitationsPerDay: 50 };

/** Repeating an open invitation gives that one back, and sends no more mail. */
export function inviteMember(
  shop: Shop,
  asker: Required<Asker>,
  { email, role }: { email: string; role: MemberRole },
): Promise<{ id: string }> {
  const accountId = asker.customer.id;
  return inTurn(shop.db, async (db) => {
    const { id: personId } = await customerAt(db, email);
    const tx = await lockCustomers(db, [accountId]);
    await admitTo(tx, asker.person, accountId, 'admin');
    const since = shop.now();
    const members = await readMembers(tx, { accountId }, since);
    const known = members.find((member) => member.personId === personId);
    if (personId === accountId || known?.state === 'joined') {
      throw conflict('already-a-member', `${displayAddress(email)} is in this account already.`);
    }
    if (known?.role === role && stateOf(known, since) === 'invited') return known;
    const others = members.filter((member) => member !== known);
    await checkRoom(tx, accountId, others, since);

    const id = await putMember(tx, { accountId, personId, role, state: 'invited', since });
    const member = await findMember(tx, since, asker, id, { least: 'admin' });
    await queueMail(tx, shop, [invitationMail(shop, member, asker.person.email)]);
    await recordMemberChange(tx, shop, 'member-invited', member);
    return member;
  });
}

async function checkRoom(
  tx: Locked,
  customerId: string,
  members: NamedMember[],
  now: Date,
): Promise<void> {
  const count = (state: string): number =>
    members.filter((member) => stateOf(member, now) === state).length;
  if (count('invited') >= limits.openInvitations) {
    const detail = `${limits.openInvitations} invitations are open. Withdraw one, or wait for an answer.`;
    throw conflict('too-many-invitations', detail);
  }
  if (count('invited') + count('joined') >= limits.people) {
    throw conflict('too-many-members', `An account has room for ${limits.people} members.`);
  }
  // Or inviting and withdrawing would send any amount of mail.
  const sent = await selectRows(tx, 'history', { customerId, kind: 'member-invited' })
    .where('at', '>', addDays(now, -1))
    .execute();
  if (sent.length >= limits.invitationsPerDay) {
    const detail = `An account can send ${limits.invitationsPerDay} invitations a day. Please try again tomorrow.`;
    throw new ProblemError(429, 'rate-limited', detail);
  }
}

export function acceptInvitation(
  shop: Shop,
  person: Customer,
  id: string,
  shownRole?: MemberRole,
): Promise<{ accountId: string }> {
  return withMember(shop, { person }, id, { self: true }, async (tx, member) => {
    const since = shop.now();
    const state = stateOf(member, since);
    if (state === 'joined') return member;
    if (state !== 'invited') {
      throw conflict('invitation-ended', 'This invitation has ended. Ask for a new one.');
    }
    if ((shownRole ?? member.role) !== member.role) {
      throw outOfDate(`You are now invited as an ${member.role}.`);
    }
    const wasAdmin = member.wasAdmin || member.role === 'admin';
    await updateMember(tx, id, { state: 'joined', since, wasAdmin });
    await queueMail(tx, shop, [joinedMail(shop, member)]);
    await recordMemberChange(tx, shop, 'member-joined', member);
    return member;
  });
}
