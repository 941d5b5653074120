import { displayAddress } from '@aerodeck/shared-domain/readers';
import { sql, type RawBuilder } from 'kysely';
import { personalKinds } from '../../domain/history/record-history';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { aboutCustomer, readHistory } from './read-history';
import type { AccountHistory, Entry } from './schemas';

interface Parts {
  /** "a seat" or "3 seats". */
  count(noun: string): string;
  /** The member whom it concerns. */
  member: string;
  /** The holder, where all its seats have the same one. */
  holder(preposition: string): string;
  text(name: string): string;
}

/** What is shown of the shop's and the staff's entries. All that members do is shown. */
const sentences: Record<string, (parts: Parts) => string> = {
  'member-invited': ({ member, text }) => `Invited ${member} as an ${text('role')}`,
  'member-joined': ({ text }) => `Joined as an ${text('role')}`,
  'member-role-changed': ({ member, text }) => `Made ${member} an ${text('role')}`,
  'member-removed': ({ member }) => `Removed ${member}`,
  'member-left': () => 'Left the account',
  'invitation-declined': () => 'Declined the invitation',
  'invitation-withdrawn': ({ member }) => `Withdrew the invitation of ${member}`,
  'hand-over-offered': ({ member }) => `Offered the account to ${member}`,
  'hand-over-cancelled': ({ member }) => `Called off the hand-over to ${member}`,
  'account-taken-over': ({ text }) => `Took over the account from ${displayAddress(text('from'))}`,
  'account-named': ({ text }) =>
    text('name') ? `Named the account “${text('name')}”` : 'Removed the account’s name',
  'key-replaced': ({ count, member }) => `Replaced ${count('key')} that ${member} could see`,
  'seat-assigned': ({ count, holder }) => `Assigned ${count('seat')}${holder('to')}`,
  'seat-released': ({ count, holder }) => `Released ${count('seat')}${holder('from')}`,
  'device-activated-offline': ({ count }) => `Activated ${count('seat')} offline`,
  'seat-end-set': ({ text }) => `Set the last day of ${text('className') || 'a class'}`,
  'seat-end-removed': ({ text }) => `Removed the last day of ${text('className') || 'a class'}`,
  'device-freed': () => 'Freed a device',
  'seats-added': ({ text }) => `Raised a subscription to ${text('seats')} seats`,
  'switched-to-annual': () => 'Switched a subscription to annual',
  'subscription-stopped': () => 'Stopped a subscription',
  'subscription-resumed': () => 'Resumed a subscription',
  'renewal-stopped': ({ count }) => `Stopped the renewal of ${count('licence')}`,
  'renewal-resumed': ({ count }) => `Resumed the renewal of ${count('licence')}`,
  'transfer-offered': () => 'Offered to transfer a licence',
  'transfer-accepted': () => 'Accepted the transfer of a licence',
  'transfer-cancelled': () => 'Cancelled the transfer of a licence',
  'ordered-by-invoice': () => 'Ordered by invoice',
  'invoice-details-changed': () => 'Changed the details of an invoice',
  'purchase-order-changed': () => 'Changed a purchase order number',
  'invoice-withdrawn': () => 'Cancelled an invoice',
  'invoice-keys-released': () => 'Released an invoice’s keys before its payment',
  'order-fulfilled': () => 'Delivered an order',
  renewed: () => 'Renewed a subscription',
  refunded: () => 'Refunded a payment',
  'licence-issued': ({ count }) => `Issued ${count('licence')}`,
  'licence-extended': ({ count }) => `Extended ${count('licence')}`,
  'licence-suspended': ({ count }) => `Suspended ${count('licence')}`,
  'licence-revoked': ({ count }) => `Revoked ${count('licence')}`,
  'licence-restored': ({ count }) => `Restored ${count('licence')}`,
};

/** Leaves out the owner's personal affairs, and a licence's life with an earlier owner. */
function aboutAccount(id: string): RawBuilder<boolean> {
  return sql`${aboutCustomer(id)} and case
    when kind like 'seat-%' or kind = 'device-freed' then
      licence_id in (select id from licences where owner_id = ${id}) and not exists (
        select from history as later
        where later.licence_id = history.licence_id and later.kind = 'transfer-accepted' and later.id > history.id
      )
    else coalesce(customer_id = ${id}, licence_id is null) end
    and (kind = ${anyOf(Object.keys(sentences))} or (actor = 'customer' and not kind = ${anyOf(personalKinds)}))`;
}

function describe({ kind, licences, email, detail }: Entry): string {
  const text = (name: string): string => String(detail[name] ?? '');
  const words = kind.replaceAll('-', ' ');
  const sentence = sentences[kind]?.({
    text,
    count: (noun) => (licences > 1 ? `${licences.toLocaleString('en')} ${noun}s` : `a ${noun}`),
    member: displayAddress(text('email')),
    holder: (preposition) => (email ? ` ${preposition} ${displayAddress(email)}` : ''),
  });
  return sentence ?? words.charAt(0).toUpperCase() + words.slice(1);
}

function whoDid({ brand }: Shop, { actor, actorName, kind }: Entry): string {
  if (actor === 'operator') return `${brand.name} support`;
  if (actor !== 'customer') return brand.name;
  if (actorName) return displayAddress(actorName);
  return kind === 'device-freed' ? 'The device itself' : 'Not recorded';
}

/** For the account's owner and admins: no member of staff is named, and no reason given. */
export async function readAccountHistory(
  shop: Shop,
  id: string,
  page: { limit: number; after?: number },
): Promise<AccountHistory> {
  const { entries, next } = await readHistory(shop.db, aboutAccount(id), page);
  return {
    entries: entries.map((entry) => ({
      ...entry,
      who: whoDid(shop, entry),
      what: describe(entry),
    })),
    next,
  };
}
