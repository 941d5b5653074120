import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  jest,
  test,
} from '@jest/globals';
import { Amplify } from 'aws-amplify';
import * as auth from 'aws-amplify/auth';
import { createRemoteJWKSet, decodeJwt, jwtVerify } from 'jose';
import { TOTP } from 'otpauth';
import { startSandbox, type Sandbox } from '../start-sandbox';

// The real client is the judge of the pool: its SRP arithmetic has to agree with ours.
const dataDir = mkdtempSync(join(tmpdir(), 'user-pool-'));
const password = ' Flaps 5, gear úp ';
let sandbox: Sandbox;
let username: string;

// Amplify names a device after its browser, and Node 20 has no navigator.
globalThis.navigator ??= { userAgent: 'Node' };

async function open() {
  sandbox = await startSandbox({ port: 0, dataDir });
  const { userPoolId, clientId, endpoint } = sandbox.identity;
  // Amplify warns of the custom endpoint.
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  Amplify.configure({
    Auth: { Cognito: { userPoolId, userPoolClientId: clientId, userPoolEndpoint: endpoint } },
  });
}

beforeAll(open);
beforeEach(() => {
  username = `${randomUUID()}@example.com`;
});
afterEach(async () => {
  jest.restoreAllMocks();
  await auth.signOut();
});
afterAll(async () => {
  await sandbox.close();
  rmSync(dataDir, { recursive: true });
});

function post(path, body, headers = {}) {
  const init = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
  return fetch(sandbox.url + path, { ...init, body: JSON.stringify(body) });
}

async function call(operation, input) {
  const headers = {
    'content-type': 'application/x-amz-json-1.1',
    'x-amz-target': `AWSCognitoIdentityProviderService.${operation}`,
  };
  return (
    await post('/cognito', { ClientId: sandbox.identity.clientId, ...input }, headers)
  ).json();
}

const createUser = async (email = username) =>
  (await post('/control/users', { email, password })).json();
const act = async (action) =>
  (await post('/control/users/actions', { user: username, action })).json();
const signIn = async (given = password) =>
  (await auth.signIn({ username, password: given })).nextStep;
const idToken = async (forceRefresh = false) =>
  (await auth.fetchAuthSession({ forceRefresh })).tokens?.idToken;
const otherThan = (code) => (code === '000000' ? '000001' : '000000');

async function codeFor(to = username) {
  const mail = await (
    await fetch(`${sandbox.url}/control/mail?to=${encodeURIComponent(to)}`)
  ).json();
  return mail.at(-1)?.text.match(/\d{6}/)[0];
}

function travel(minutes) {
  const later = Date.now() + minutes * 60_000;
  jest.spyOn(Date, 'now').mockReturnValue(later);
}

describe('signing up', () => {
  test('a confirmed user gets an id token that the published key verifies', async () => {
    await auth.signUp({ username, password });
    expect(await signIn()).toEqual({ signInStep: 'CONFIRM_SIGN_UP' });
    await auth.confirmSignUp({ username, confirmationCode: await codeFor() });
    await auth.signIn({ username: username.toUpperCase(), password });

    const { issuer, clientId: audience } = sandbox.identity;
    const keys = createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks.json`));
    const { payload } = await jwtVerify(String(await idToken()), keys, { issuer, audience });
    expect(payload).toMatchObject({ token_use: 'id', email: username, email_verified: true });
  });

  test.each([
    ['a short password', { Password: '123456789' }, 'InvalidPasswordException'],
    ['a huge password', { Password: 'x'.repeat(257) }, 'InvalidParameterException'],
    ['half an address', { Username: 'pilot@' }, 'InvalidParameterException'],
    ['no address', { Username: 'pilot' }, 'InvalidParameterException'],
    ['another client', { ClientId: 'other' }, 'ResourceNotFoundException'],
    [
      'a claim to be verified',
      { UserAttributes: [{ Name: 'email_verified', Value: 'true' }] },
      'NotAuthorizedException',
    ],
    [
      'an unknown attribute',
      { UserAttributes: [{ Name: 'aud', Value: 'x' }] },
      'InvalidParameterException',
    ],
  ])('%s is refused', async (_, change, name) => {
    const answer = await call('SignUp', { Username: username, Password: password, ...change });
    expect(answer.__type).toBe(name);
    expect(await codeFor()).toBeUndefined();
  });

  test('an address is taken in every letter case', async () => {
    await createUser();
    await expect(auth.signUp({ username: username.toUpperCase(), password })).rejects.toMatchObject(
      { name: 'UsernameExistsException' },
    );
  });

  test('five wrong codes lock the right one out for a quarter of an hour', async () => {
    await auth.signUp({ username, password });
    const code = await codeFor();
    const confirm = async (ConfirmationCode) =>
      (await call('ConfirmSignUp', { Username: username, ConfirmationCode })).__type;
    for (let count = 0; count < 5; count++)
      expect(await confirm(otherThan(code))).toBe('CodeMismatchException');
    expect(await confirm(code)).toBe('LimitExceededException');
    travel(16);
    expect(await confirm(code)).toBeUndefined();
  });

  test('a code expires after a day', async () => {
    await auth.signUp({ username, password });
    travel(24 * 60 + 1);
    await expect(
      auth.confirmSignUp({ username, confirmationCode: await codeFor() }),
    ).rejects.toMatchObject({ name: 'ExpiredCodeException' });
  });
});

describe('signing in', () => {
  test('an unknown name and a wrong password get the same answer', async () => {
    await expect(signIn()).rejects.toThrow('Incorrect username or password.');
    await createUser();
    await expect(signIn(password.trim())).rejects.toThrow('Incorrect username or password.');
  });

  test.each(['0', '00', 'not hex'])('the public value %s is refused', async (SRP_A) => {
    await createUser();
    const input = { AuthFlow: 'USER_SRP_AUTH', AuthParameters: { USERNAME: username, SRP_A } };
    expect((await call('InitiateAuth', input)).__type).toBe('InvalidParameterException');
  });

  test('five wrong passwords lock the user out until the password is reset', async () => {
    await createUser();
    for (let count = 0; count < 5; count++)
      await expect(signIn('wrong')).rejects.toThrow('Incorrect');
    await expect(signIn()).rejects.toThrow('Password attempts exceeded');

    await auth.resetPassword({ username });
    const reset = { username, confirmationCode: await codeFor(), newPassword: 'another password' };
    await auth.confirmResetPassword(reset);
    await expect(auth.confirmResetPassword(reset)).rejects.toMatchObject({
      name: 'ExpiredCodeException',
    });
    expect(await signIn('another password')).toEqual({ signInStep: 'DONE' });
  });

  test('a challenge lasts three minutes', async () => {
    await createUser();
    const { appSecret } = await act('app-mfa');
    await signIn();
    travel(4);
    const challengeResponse = new TOTP({ secret: appSecret }).generate();
    await expect(auth.confirmSignIn({ challengeResponse })).rejects.toThrow('session is expired');
  });

  test('a remembered device is asked for no code until it is forgotten', async () => {
    await createUser();
    await signIn();
    await auth.rememberDevice();
    await auth.signOut();
    await act('app-mfa');
    expect(await signIn()).toEqual({ signInStep: 'DONE' });

    const [device] = await auth.fetchDevices();
    await call('ForgetDevice', {
      AccessToken: String((await auth.fetchAuthSession()).tokens.accessToken),
      DeviceKey: device.id,
    });
    expect(await idToken(true)).toBeUndefined();
    expect(await signIn()).toEqual({ signInStep: 'CONFIRM_SIGN_IN_WITH_TOTP_CODE' });
  });

  test('users and their sessions outlive a restart', async () => {
    await createUser();
    await signIn();
    await sandbox.close();
    await open();
    expect((await idToken(true)).payload.email).toBe(username);
  });
});

describe('a signed-in user', () => {
  beforeEach(async () => {
    await createUser();
    await signIn();
  });

  test('keeps the old address until the new one is verified', async () => {
    const email = `new-${username}`;
    await auth.updateUserAttributes({ userAttributes: { email } });
    expect((await idToken(true)).payload).toMatchObject({ email: username, email_verified: true });
    await auth.confirmUserAttribute({
      userAttributeKey: 'email',
      confirmationCode: await codeFor(email),
    });
    expect((await idToken(true)).payload).toMatchObject({ email, email_verified: true });
  });

  test('cannot verify an address with the code sent to another', async () => {
    await auth.updateUserAttributes({ userAttributes: { email: `own-${username}` } });
    const own = await codeFor(`own-${username}`);
    await auth.updateUserAttributes({ userAttributes: { email: `victim-${username}` } });
    await expect(
      auth.confirmUserAttribute({ userAttributeKey: 'email', confirmationCode: own }),
    ).rejects.toMatchObject({ name: 'CodeMismatchException' });
  });

  test('cannot take an address that another user gained meanwhile', async () => {
    const email = `new-${username}`;
    await auth.updateUserAttributes({ userAttributes: { email } });
    await createUser(email);
    await expect(
      auth.confirmUserAttribute({
        userAttributeKey: 'email',
        confirmationCode: await codeFor(email),
      }),
    ).rejects.toMatchObject({ name: 'AliasExistsException' });
  });

  test('cannot use the id token as an access token', async () => {
    const answer = await call('GetUser', { AccessToken: String(await idToken()) });
    expect(answer.message).toBe('Invalid Access Token');
  });

  test('loses the access token by signing out', async () => {
    const AccessToken = String((await auth.fetchAuthSession()).tokens.accessToken);
    await auth.signOut();
    expect((await call('GetUser', { AccessToken })).message).toBe('Access Token has been revoked');
  });
});

describe('the control routes', () => {
  test('making a user twice gives a token for the same user', async () => {
    const [first, second] = [await createUser(), await createUser(username.toUpperCase())];
    expect(decodeJwt(second.idToken).sub).toBe(decodeJwt(first.idToken).sub);
  });

  test('an unknown user or action is named in the refusal', async () => {
    expect(await act('disable')).toMatchObject({
      status: 404,
      detail: `There is no user ${username}.`,
    });
    await createUser();
    expect(await act('constructor')).toMatchObject({
      status: 400,
      detail: expect.stringContaining('sms-mfa'),
    });
  });

  test('the users page shows an address as text', async () => {
    await createUser('<b>@example.com');
    expect(await (await fetch(`${sandbox.url}/users`)).text()).toContain('&#60;b&#62;@example.com');
  });
});
