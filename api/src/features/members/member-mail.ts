import { displayAddress } from '@aerodeck/shared-domain/readers';
import { intoAccount } from '../../domain/licences/keys-mail';
import type { Mail, Paragraph } from '../../domain/mail/mail';
import type { Shop } from '../../domain/shop';
import { formatDay } from '../../platform/time';
import { expiryOf, type NamedMember } from './read-members';

const roles = {
  admin: 'an admin, who manages its licences, seats, billing and people',
  instructor: 'an instructor, who manages its trainer seats',
};

/** Anyone can give an account any name, so the owner's address always comes with it. */
export function accountOf({ accountName, accountEmail }: NamedMember): string {
  const address = displayAddress(accountEmail);
  return accountName ? `the account “${accountName}” (${address})` : `the account of ${address}`;
}

const toPeople = ({ shopUrl }: Shop): Paragraph => ({
  label: 'See who has access',
  url: `${shopUrl}/my/people`,
});

export function invitationMail(shop: Shop, member: NamedMember, by: string): Mail {
  return {
    to: member.email,
    subject: 'You are invited to an account',
    paragraphs: [
      `${displayAddress(by)} invites you to ${accountOf(member)} as ${roles[member.role]}.`,
      `Nobody there sees what you own yourself. The invitation ends on ${formatDay(expiryOf(member.since))}.`,
      ...intoAccount(shop, 'Accept or decline', '/my'),
    ],
  };
}

export function joinedMail(shop: Shop, member: NamedMember): Mail {
  return {
    to: member.accountEmail,
    subject: 'Someone has joined your account',
    paragraphs: [
      `${displayAddress(member.email)} has joined your account as ${roles[member.role]}.`,
      toPeople(shop),
    ],
  };
}

export function roleMail(member: NamedMember): Mail {
  return {
    to: member.email,
    subject: 'Your role has changed',
    paragraphs: [`In ${accountOf(member)} you are now ${roles[member.role]}.`],
  };
}

export function removedMail(member: NamedMember): Mail {
  return {
    to: member.email,
    subject: 'You were removed from an account',
    paragraphs: [`You are no longer a member of ${accountOf(member)}. Your own is unchanged.`],
  };
}

export function leftMail(shop: Shop, member: NamedMember): Mail {
  return {
    to: member.accountEmail,
    subject: 'Someone has left your account',
    paragraphs: [
      `${displayAddress(member.email)} has left your account. You can replace the keys that they could see.`,
      toPeople(shop),
    ],
  };
}

export function keysReplacedMail(
  shop: Shop,
  member: NamedMember,
  by: string,
  exceptions: string[],
): Mail {
  return {
    to: member.accountEmail,
    subject: 'Keys of your account were replaced',
    paragraphs: [
      `${displayAddress(by)} has replaced the keys that ${displayAddress(member.email)} could see. Students are sent theirs. Every device needs its new key.`,
      ...exceptions,
      { label: 'See the new keys', url: `${shop.shopUrl}/licenses` },
    ],
  };
}

export function handOverMails(shop: Shop, member: NamedMember, offeredAt: Date): Mail[] {
  const lastDay = formatDay(expiryOf(offeredAt));
  return [
    {
      to: member.email,
      subject: 'An account is being handed over to you',
      paragraphs: [
        `You are asked to become the owner of ${accountOf(member)}. The offer ends on ${lastDay}.`,
        { label: 'Accept or decline', url: `${shop.shopUrl}/my` },
      ],
    },
    {
      to: member.accountEmail,
      subject: 'You offered to hand over your account',
      paragraphs: [
        `${displayAddress(member.email)} can take over your account, with all its licences, until ${lastDay}.`,
        'If you did not mean this, withdraw the offer before then.',
        toPeople(shop),
      ],
    },
  ];
}

export function takenOverMail(member: NamedMember): Mail {
  return {
    to: member.accountEmail,
    subject: 'Your account has been handed over',
    paragraphs: [
      `${displayAddress(member.email)} now owns ${accountOf(member)}. You stay in it as an admin.`,
      'Its subscriptions go on charging the same card until someone changes it. What is bought with your address from now on is your own.',
    ],
  };
}
