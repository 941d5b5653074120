import { createHmac, randomInt } from 'node:crypto';
import { readAddress } from '@aerodeck/shared-domain/readers';
import {
  countCodes,
  countGuess,
  isProved,
  markProved,
  storeCode,
} from '../../domain/customers/address-codes';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Shop } from '../../domain/shop';
import { inTurn, lockNames } from '../../platform/database/take-turns';
import { isSameSecret } from '../../platform/http/bearer';
import { badRequest, conflict, ProblemError } from '../../platform/http/problem';
import type { Identity } from '../../vendors/cognito/verify-token';
import { codeMail } from './security-mail';

// Cognito has no code for an address that a provider supplied, so the shop sends its own.

const limits = { minutes: 15, guesses: 5, codesPerHour: 5, codesPerDay: 10 };

/** An address that this sign-in has proved to the shop counts as one that the pool vouches for. */
export async function withProof({ db }: Shop, user: Identity): Promise<Identity> {
  if (user.emailVerified || !user.isFederated) return user;
  return { ...user, emailVerified: await isProved(db, user) };
}

export async function sendAddressCode(shop: Shop, user: Identity, secret: string): Promise<void> {
  if (user.emailVerified)
    throw conflict('address-verified', 'Your e-mail address is verified already.');
  if (!user.isFederated)
    throw conflict('not-federated', 'Verify this address with the code from the sign-in form.');
  if (!readAddress(user.email)) {
    const detail = 'Your provider gave no address that we can write to. Sign in in another way.';
    throw conflict('no-address', detail);
  }
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  await inTurn(shop.db, async (tx) => {
    await lockNames(tx, [user.sub, user.email]);
    const { lastHour, lastDay } = await countCodes(tx, user);
    if (lastDay >= limits.codesPerDay) throw tooManyCodes('tomorrow');
    if (lastHour >= limits.codesPerHour) throw tooManyCodes('in an hour');
    await storeCode(tx, user, hashOf(code, user, secret));
    await queueMail(tx, shop, [codeMail(shop, user.email, code, limits.minutes)]);
  });
}

export async function proveAddress(
  shop: Shop,
  user: Identity,
  code: string,
  secret: string,
): Promise<void> {
  if (user.emailVerified) return;
  const sent = await countGuess(shop.db, user, limits);
  if (!sent) throw badRequest('code-expired', 'That code no longer works. Ask for a new one.');
  if (!isSameSecret(hashOf(code, user, secret), sent.hash))
    throw badRequest('wrong-code', 'That is not the code in our latest e-mail.');
  await markProved(shop.db, sent.id);
}

// Keyed, since six digits are soon tried against a plain hash.
function hashOf(code: string, { sub, email }: Identity, secret: string): string {
  const message = JSON.stringify(['address code', sub, email, code]);
  return createHmac('sha256', secret).update(message).digest('base64url');
}

function tooManyCodes(when: string): ProblemError {
  const detail = `Too many codes have been sent. Please try again ${when}.`;
  return new ProblemError(429, 'too-many-codes', detail);
}
