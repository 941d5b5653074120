import { randomInt } from 'node:crypto';
import { countAttempt, forgetAttempts } from './attempts';
import { CognitoError, invalidParameter } from './cognito-error';
import type { Pool } from './pool';
import type { Code, CodePurpose, Contact, User } from './user';

const minute = 60_000;
const day = 24 * 60 * minute;

const purposes: Record<CodePurpose, { name: string; lifetimeMs: number }> = {
  'sign-up': { name: 'confirmation code', lifetimeMs: day },
  reset: { name: 'password reset code', lifetimeMs: 60 * minute },
  'sign-in': { name: 'sign-in code', lifetimeMs: 3 * minute },
  email: { name: 'verification code', lifetimeMs: day },
  phone_number: { name: 'verification code', lifetimeMs: day },
};

export interface CodeDelivery {
  AttributeName: Contact;
  DeliveryMedium: 'EMAIL' | 'SMS';
  Destination: string;
}

export function attemptLimitExceeded(): CognitoError {
  const message = 'Attempt limit exceeded, please try after some time.';
  return new CognitoError('LimitExceededException', message);
}

export function codeMismatch(): CognitoError {
  const message = 'Invalid verification code provided, please try again.';
  return new CognitoError('CodeMismatchException', message);
}

/** Sends a code, which replaces any earlier one for the same purpose. */
export function sendCode(
  pool: Pool,
  user: User,
  purpose: CodePurpose,
  contact: Contact,
  address = user.attributes[contact],
): CodeDelivery {
  if (!address) throw invalidParameter(`User has no ${contact} to send a code to.`);
  countAttempt(user, `send ${purpose}`, attemptLimitExceeded);
  const { name, lifetimeMs } = purposes[purpose];
  const value = String(randomInt(1_000_000)).padStart(6, '0');
  user.codes[purpose] = { value, contact, address, expiresAt: Date.now() + lifetimeMs };
  pool.sendMail({ to: address, subject: `Your ${name}`, text: `Your ${name} is ${value}` });
  return describeDelivery(contact, address);
}

/** Uses a code up, or throws why it is no good. */
export function redeemCode(
  user: User,
  purpose: CodePurpose,
  given: string,
  wrong = codeMismatch,
): Code {
  countAttempt(user, `enter ${purpose}`, attemptLimitExceeded);
  const code = user.codes[purpose];
  if (code && code.value !== given) throw wrong();
  if (!code || code.expiresAt <= Date.now()) {
    const message = 'Invalid code provided, please request a code again.';
    throw new CognitoError('ExpiredCodeException', message);
  }
  delete user.codes[purpose];
  forgetAttempts(user, `enter ${purpose}`);
  forgetAttempts(user, `send ${purpose}`);
  return code;
}

export function describeDelivery(contact: Contact, address: string): CodeDelivery {
  const [name = '', domain = ''] = address.split('@');
  return contact === 'email'
    ? {
        AttributeName: contact,
        DeliveryMedium: 'EMAIL',
        Destination: `${name.charAt(0)}***@${domain.charAt(0)}***`,
      }
    : {
        AttributeName: contact,
        DeliveryMedium: 'SMS',
        Destination: address.replace(/\d(?=\d{4})/g, '*'),
      };
}
