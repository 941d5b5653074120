import {
  customerAt,
  makePseudonym,
  setAddress,
  type Customer,
} from '../../domain/customers/customers';
import { moveSignIns } from '../../domain/customers/sign-ins';
import { forgetSignOut } from '../../domain/customers/sign-outs';
import { recordHistory, reassignPersonalHistory } from '../../domain/history/record-history';
import { reassignHeldSeats } from '../../domain/licences/owners';
import { queueMail } from '../../domain/mail/queue-mail';
import { setAccountName } from '../../domain/members/account-names';
import {
  forgetMembersOf,
  moveMembers,
  putMember,
  updateMember,
  withdrawHandOver,
} from '../../domain/members/members';
import { selectRows } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { requestOwnerSync } from '../../domain/subscriptions/sync-queue';
import { inTurn } from '../../platform/database/take-turns';
import { conflict, outOfDate } from '../../platform/http/problem';
import { hasBelongings, lockWholeCustomers, mergeCustomers } from '../../workflows/merge-customers';
import { handOverMails, takenOverMail } from './member-mail';
import { offeredUntil } from './read-members';
import { findMember, recordMemberChange, withMember, type Asker } from './with-member';

export function offerAccount(shop: Shop, asker: Asker, id: string): Promise<void> {
  return withMember(shop, asker, id, { least: 'owner' }, async (tx, member) => {
    const offeredAt = shop.now();
    if (member.state !== 'joined') throw outOfDate('They are not a member at present.');
    if (offeredUntil(member, offeredAt)) return;
    await withdrawHandOver(tx, member.accountId);
    await updateMember(tx, id, { offeredAt });
    await queueMail(tx, shop, handOverMails(shop, member, offeredAt));
    await recordMemberChange(tx, shop, 'hand-over-offered', member);
  });
}

export function cancelHandOver(shop: Shop, person: Customer, id: string): Promise<void> {
  return withMember(shop, { person }, id, { self: true, least: 'owner' }, async (tx, member) => {
    if (!offeredUntil(member, shop.now())) return;
    await withdrawHandOver(tx, member.accountId);
    await recordMemberChange(tx, shop, 'hand-over-cancelled', member);
  });
}

/**
 * The account keeps its id and all that it owns, and takes the member's address. An address has one
 * customer, so the member must own nothing: it would be shown to the account's admins.
 */
export function takeOver(shop: Shop, person: Customer, id: string): Promise<{ accountId: string }> {
  return inTurn(shop.db, async (db) => {
    const at = shop.now();
    const { accountId } = await findMember(db, at, { person }, id, { self: true });
    const tx = await lockWholeCustomers(db, [accountId, person.id]);
    const member = await findMember(tx, at, { person }, id, { self: true });
    if (member.accountId !== accountId || !offeredUntil(member, at)) {
      throw outOfDate('The account is not on offer to you.');
    }
    if (await hasBelongings(tx, person.id, at)) {
      const detail =
        'Your address has licences, orders, quotes, transfers or members of its own, which would be mixed with this account’s. Ask the owner to invite another address of yours, and to hand the account over to that.';
      throw conflict('has-own-account', detail);
    }

    const formerOwner = await splitOffOwner(tx, accountId);
    await forgetMembersOf(tx, person.id);
    await setAccountName(tx, person.id, null);
    await mergeCustomers(tx, person.id, accountId);
    await setAddress(tx, accountId, member.email);
    await setAddress(tx, formerOwner, member.accountEmail);
    const place = { accountId, personId: formerOwner, since: at };
    await putMember(tx, { ...place, role: 'admin', state: 'joined' });

    const detail = { from: member.accountEmail };
    const entry = { at, kind: 'account-taken-over', customerId: accountId, detail };
    await recordHistory(tx, [{ ...entry, actor: 'customer' }]);
    await queueMail(tx, shop, [takenOverMail(member)]);
    await requestOwnerSync(tx, accountId);
    return { accountId };
  });
}

/** Moves what is the owner's as a person to a new customer, who has yet to be given the address. */
async function splitOffOwner(tx: Locked, accountId: string): Promise<string> {
  const { id } = await customerAt(tx, makePseudonym());
  await moveSignIns(
    tx,
    await selectRows(tx, 'identities', { customerId: accountId }).execute(),
    id,
  );
  await forgetSignOut(tx, accountId);
  await reassignHeldSeats(tx, accountId, id);
  await moveMembers(tx, 'personId', accountId, id);
  await reassignPersonalHistory(tx, accountId, id);
  return id;
}
