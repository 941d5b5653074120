import { z } from 'zod';
import { createSecret, isCurrentCode } from '../authenticator-app';
import { CognitoError, invalidParameter } from '../cognito-error';
import type { Pool } from '../pool';
import { authenticate } from '../tokens';
import type { MfaMethod, User } from '../user';
import { assertActive } from '../users';
import { findChallenge } from './challenge';
import { parse, userOperation, type Operation } from './operation';

const preference = z
  .object({ Enabled: z.boolean().default(false), PreferredMfa: z.boolean().default(false) })
  .optional();

export const AssociateSoftwareToken: Operation = async (pool, body) => {
  const { user, Session } = await identify(pool, body);
  user.mfa.unverifiedSecret = createSecret();
  return { SecretCode: user.mfa.unverifiedSecret, Session };
};

export const VerifySoftwareToken: Operation = async (pool, body) => {
  const { user, Session } = await identify(pool, body);
  if (!isCurrentCode(user.mfa.unverifiedSecret, parse({ UserCode: z.string() }, body).UserCode)) {
    throw new CognitoError('EnableSoftwareTokenMFAException', 'Code mismatch');
  }
  user.mfa.secret = user.mfa.unverifiedSecret;
  delete user.mfa.unverifiedSecret;
  return { Status: 'SUCCESS', Session };
};

export const SetUserMFAPreference = userOperation(
  { SMSMfaSettings: preference, SoftwareTokenMfaSettings: preference },
  (user, { SMSMfaSettings: sms, SoftwareTokenMfaSettings: app }) => {
    if (sms?.Enabled && !user.attributes.phone_number) {
      throw invalidParameter('User does not have delivery config set to turn on SMS_MFA');
    }
    if (app?.Enabled && !user.mfa.secret) {
      throw invalidParameter('User has not verified software token mfa');
    }
    if (sms) setPreference(user, 'SMS_MFA', sms);
    if (app) setPreference(user, 'SOFTWARE_TOKEN_MFA', app);
  },
);

function setPreference(
  { mfa }: User,
  method: MfaMethod,
  { Enabled, PreferredMfa }: { Enabled: boolean; PreferredMfa: boolean },
): void {
  mfa.enabled = mfa.enabled.filter((other) => other !== method);
  if (Enabled) mfa.enabled.push(method);
  if (Enabled && PreferredMfa) mfa.preferred = method;
  else if (mfa.preferred === method) delete mfa.preferred;
}

/** An app is set up either by a signed-in user or in the middle of a sign-in. */
async function identify(pool: Pool, body: unknown): Promise<{ user: User; Session?: string }> {
  const optional = z.string().optional();
  const { AccessToken = '', Session } = parse({ AccessToken: optional, Session: optional }, body);
  if (Session === undefined) return { user: await authenticate(pool, AccessToken) };
  const { user } = findChallenge(pool, Session, 'MFA_SETUP');
  assertActive(user);
  return { user, Session };
}
