import type { Customer } from '../../domain/customers/customers';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { recordHistory } from '../../domain/history/record-history';
import { queueMail } from '../../domain/mail/queue-mail';
import { setAccountName } from '../../domain/members/account-names';
import { forgetMember, updateMember } from '../../domain/members/members';
import type { MemberRole } from '../../domain/members/roles';
import { replaceInvoiceTokens } from '../../domain/orders/store-orders';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { outOfDate } from '../../platform/http/problem';
import { leftMail, removedMail, roleMail } from './member-mail';
import { recordMemberChange, withMember, type Asker } from './with-member';

export function changeRole(shop: Shop, asker: Asker, id: string, role: MemberRole): Promise<void> {
  return withMember(shop, asker, id, { least: 'admin' }, async (tx, member) => {
    if (member.state !== 'joined') throw outOfDate('They are not a member at present.');
    if (member.role === role) return;
    // Of the two roles, either the old or the new one is admin.
    await updateMember(tx, id, { role, wasAdmin: true });
    if (member.role === 'admin') await replaceInvoiceTokens(tx, member.accountId);
    await queueMail(tx, shop, [roleMail({ ...member, role })]);
    await recordMemberChange(tx, shop, 'member-role-changed', { ...member, role });
  });
}

/** Removes a member or withdraws an invitation. For their own person, it leaves or declines. */
export function removeMember(shop: Shop, person: Customer, id: string): Promise<void> {
  return withMember(shop, { person }, id, { self: true, least: 'admin' }, async (tx, member) => {
    const isSelf = member.personId === person.id;
    if (member.state === 'invited') {
      await forgetMember(tx, id);
      const kind = isSelf ? 'invitation-declined' : 'invitation-withdrawn';
      await recordMemberChange(tx, shop, kind, member);
    } else if (member.state === 'joined') {
      await updateMember(tx, id, { state: 'left', since: shop.now(), offeredAt: null });
      if (member.role === 'admin') await replaceInvoiceTokens(tx, member.accountId);
      await queueMail(tx, shop, [isSelf ? leftMail(shop, member) : removedMail(member)]);
      await recordMemberChange(tx, shop, isSelf ? 'member-left' : 'member-removed', member);
    }
  });
}

export function nameAccount(shop: Shop, customerId: string, name: string): Promise<void> {
  return withCustomerLock(shop.db, [customerId], async (tx) => {
    const before = await selectRows(tx, 'accountNames', { customerId }).executeTakeFirst();
    if ((before?.name ?? '') === name) return;
    await setAccountName(tx, customerId, name);
    const entry = { at: shop.now(), kind: 'account-named', customerId, detail: { name } };
    await recordHistory(tx, [{ ...entry, actor: 'customer' }]);
  });
}
