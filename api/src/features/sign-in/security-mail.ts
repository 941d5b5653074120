import { displayAddress } from '@aerodeck/shared-domain/readers';
import type { Mail } from '../../domain/mail/queue-mail';
import type { Shop } from '../../domain/shop';

export function addressChangedMail({ brand }: Shop, from: string, to: string): Mail {
  return {
    to: from,
    subject: 'Your e-mail address was changed',
    paragraphs: [
      `The address of your ${brand.name} account was changed from ${displayAddress(from)} to ${displayAddress(to)}.`,
      'Your licences, orders and subscriptions have moved with it, and your keys are the same. What is bought with the old address from now on does not reach that account.',
      'If this was not you, contact our support at once.',
    ],
  };
}

export function keptApartMails({ brand }: Shop, from: string, to: string): Mail[] {
  const [before, after] = [from, to].map(displayAddress);
  const paragraphs = [
    `The address of your ${brand.name} sign-in was changed from ${before} to ${after}.`,
    `Both addresses have an account, and one of them has members, so they were not merged. The account of ${before} stays with that address, and you are now an admin of it. Switch between the two in your account.`,
    `To hand that account over, sign up again with ${before}.`,
    'If this was not you, contact our support at once.',
  ];
  return [from, to].map((one) => ({
    to: one,
    subject: 'Your e-mail address was changed',
    paragraphs,
  }));
}

export function codeMail({ brand }: Shop, to: string, code: string, minutes: number): Mail {
  return {
    to,
    subject: 'Your verification code',
    paragraphs: [
      `Enter this in the security settings of your ${brand.name} account, to open the licences that belong to this address. It works for ${minutes} minutes.`,
      { title: 'Your code', codes: [code] },
      { note: 'If you did not ask for it, give it to nobody. Without it, nothing is opened.' },
    ],
  };
}

// These two go out just before the browser asks Cognito, which tells the shop nothing.

export function authenticatorOffMail({ brand }: Shop, to: string): Mail {
  return {
    to,
    subject: 'Your authenticator app is being turned off',
    paragraphs: [
      `Someone signed in as ${displayAddress(to)} has asked to turn off the authenticator app of your ${brand.name} account. Signing in then needs no code from the app.`,
      'If this was not you, reset your password. Then sign out everywhere and set up the app again, both in your security settings.',
    ],
  };
}

export function deletionMail({ brand }: Shop, to: string): Mail {
  return {
    to,
    subject: 'Your account is being deleted',
    paragraphs: [
      `Someone signed in as ${displayAddress(to)} has asked to delete that ${brand.name} account.`,
      'Your licences keep working, and running subscriptions go on renewing. Sign up with this address to see or cancel them.',
      'If this was not you, contact our support at once.',
    ],
  };
}
