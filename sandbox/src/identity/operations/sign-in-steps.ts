import { randomUUID } from 'node:crypto';
import { countAttempt, forgetAttempts } from '../attempts';
import { checkAttributes, setAttributes } from '../attributes';
import { isCurrentCode } from '../authenticator-app';
import { attemptLimitExceeded, redeemCode, sendCode } from '../codes';
import { CognitoError, invalidParameter, notAuthorised } from '../cognito-error';
import { setPassword } from '../passwords';
import type { Challenge, Pool } from '../pool';
import { startExchange } from '../srp';
import { startSession } from '../tokens';
import type { Device, User } from '../user';
import { ask, readClaim } from './challenge';
import { deviceGroupKey, findDevice } from './devices';

interface SignIn {
  pool: Pool;
  user: User;
  device?: Device;
}

const attributePrefix = 'userAttributes.';

/** The next challenge for a user who has proved the password, or the tokens. */
export function afterPassword(pool: Pool, user: User, deviceKey?: string): object {
  const signIn = { pool, user, device: deviceKey ? findDevice(user, deviceKey) : undefined };
  return user.status === 'FORCE_CHANGE_PASSWORD' ? askNewPassword(signIn) : secondFactor(signIn);
}

function secondFactor(signIn: SignIn): object {
  const { user, device } = signIn;
  const method = user.mfa.preferred ?? user.mfa.enabled[0];
  if (!method) return user.mfa.required ? askSetUp(signIn) : finish(signIn);
  if (device?.remembered) return askDevice(signIn, device);
  return method === 'SMS_MFA' ? askTextedCode(signIn) : askAppCode(signIn);
}

function askNewPassword(signIn: SignIn): object {
  const { user } = signIn;
  const missing = user.requiredAttributes.filter((name) => !user.attributes[name]);
  const requiredAttributes = JSON.stringify(missing.map((name) => attributePrefix + name));
  const parameters = { requiredAttributes, userAttributes: JSON.stringify(user.attributes) };
  return askUser(signIn, 'NEW_PASSWORD_REQUIRED', parameters, (responses) => {
    const given = missing.map((name) => {
      const value = responses[attributePrefix + name];
      if (!value) throw invalidParameter(`Invalid attributes given, ${name} is missing`);
      return [name, value] as const;
    });
    const attributes = Object.fromEntries(given);
    checkAttributes(attributes);
    setPassword(user, responses.NEW_PASSWORD ?? '');
    setAttributes(user, attributes);
    user.status = 'CONFIRMED';
    return secondFactor(signIn);
  });
}

function askSetUp(signIn: SignIn): object {
  const { mfa } = signIn.user;
  return askUser(signIn, 'MFA_SETUP', { MFAS_CAN_SETUP: '["SOFTWARE_TOKEN_MFA"]' }, () => {
    if (!mfa.secret) throw invalidParameter('User has not verified software token mfa');
    mfa.enabled = ['SOFTWARE_TOKEN_MFA'];
    return finish(signIn);
  });
}

function askTextedCode(signIn: SignIn): object {
  const { pool, user } = signIn;
  const parameters = {
    CODE_DELIVERY_DELIVERY_MEDIUM: 'SMS',
    CODE_DELIVERY_DESTINATION: sendCode(pool, user, 'sign-in', 'phone_number').Destination,
  };
  const wrong = (): CognitoError =>
    new CognitoError('CodeMismatchException', 'Invalid code or auth state for the user.');
  return askUser(signIn, 'SMS_MFA', parameters, ({ SMS_MFA_CODE = '' }) => {
    redeemCode(user, 'sign-in', SMS_MFA_CODE, wrong);
    return finish(signIn);
  });
}

function askAppCode(signIn: SignIn): object {
  const { user } = signIn;
  return askUser(signIn, 'SOFTWARE_TOKEN_MFA', {}, ({ SOFTWARE_TOKEN_MFA_CODE = '' }) => {
    countAttempt(user, 'app code', attemptLimitExceeded);
    if (!isCurrentCode(user.mfa.secret, SOFTWARE_TOKEN_MFA_CODE)) {
      throw new CognitoError('CodeMismatchException', 'Invalid code received for user');
    }
    forgetAttempts(user, 'app code');
    return finish(signIn);
  });
}

/** A remembered device proves a secret of its own in place of a code. */
function askDevice(signIn: SignIn, device: Device): object {
  const { user } = signIn;
  return askUser(signIn, 'DEVICE_SRP_AUTH', {}, ({ SRP_A = '' }) => {
    const subject = { realm: deviceGroupKey(user), id: device.key };
    const exchange = startExchange(device.credential, subject, SRP_A);
    const parameters = { ...exchange.parameters, USERNAME: user.username, DEVICE_KEY: device.key };
    return askUser(signIn, 'DEVICE_PASSWORD_VERIFIER', parameters, (responses) => {
      if (exchange.accepts(readClaim(responses))) return finish(signIn);
      throw notAuthorised('Incorrect username or password.');
    });
  });
}

async function finish({ pool, user, device }: SignIn): Promise<object> {
  if (device) device.lastUsedAt = Date.now();
  const DeviceKey = device?.key ?? `eu-west-1_${randomUUID()}`;
  return {
    ChallengeParameters: {},
    AuthenticationResult: {
      ...(await startSession(pool, user, DeviceKey)),
      NewDeviceMetadata: device ? undefined : { DeviceKey, DeviceGroupKey: deviceGroupKey(user) },
    },
  };
}

function askUser(
  { pool, user }: SignIn,
  name: string,
  parameters: Record<string, string>,
  answer: Challenge['answer'],
): object {
  return ask(pool, { name, user, answer }, parameters);
}
