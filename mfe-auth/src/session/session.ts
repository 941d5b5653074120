import { clearOrderTokens } from '@aerodeck/module-kit/checkout';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { setSessionHint, useSessionStore, type Session } from '@aerodeck/module-kit/session';
import { Amplify } from 'aws-amplify';
import { signOut as leaveHostedSession } from 'aws-amplify/auth';
import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import { isInvalidSession, messageOf } from './identity-errors';
import { retainSteps } from './kept-steps';
import { setNotice } from './notice-store';
import { isVerified, learnOfProof } from './proved-address';
import { revoke } from './revoke';
import { withTimeLimit } from './time-limit';

const tokenStore = tokenProvider.authTokenStore;

/** The `sub` of the customer whom the session store describes. */
let customer: string | undefined;

export function currentCustomer(): string | undefined {
  return customer;
}

/** Makes the session store say what the stored tokens say. It never waits for the network. */
export async function publishSession(): Promise<void> {
  const token = (await tokenStore.loadTokens())?.idToken;
  const claims = token?.payload;
  if (token) void learnOfProof(token).then((isNews) => (isNews ? publishSession() : undefined));
  const next = {
    status: claims ? 'authenticated' : 'unauthenticated',
    email: typeof claims?.email === 'string' ? displayAddress(claims.email) : undefined,
    emailVerified: token !== undefined && isVerified(token),
  } satisfies Partial<Session>;

  const { status, email, emailVerified } = useSessionStore.getState();
  const isSame =
    status === next.status && email === next.email && emailVerified === next.emailVerified;
  if (isSame && customer === claims?.sub) return;
  customer = claims?.sub;
  retainSteps(({ owner }) => owner === customer);
  setSessionHint(claims !== undefined);
  if (claims) setNotice(undefined);
  useSessionStore.setState({ ...next, getIdToken, signOut });
  // The shell has noted a sign-out or a change of address by now.
  clearOrderTokens();
}

export async function getIdToken(options?: {
  forceRefresh?: boolean;
}): Promise<string | undefined> {
  const askedFor = customer;
  const idToken = (await tokenProvider.getTokens(options))?.idToken;
  if (askedFor === undefined) return undefined;
  await publishSession();
  // Another tab may have changed customer meanwhile. The caller is still showing the first one.
  return idToken?.payload.sub === askedFor ? idToken.toString() : undefined;
}

/** Runs a call that needs the access token, and ends the session if Cognito says it is over. */
export async function asCustomer<Result>(call: () => Promise<Result>): Promise<Result> {
  const askedFor = customer;
  try {
    return await withTimeLimit(call());
  } catch (error) {
    if (isInvalidSession(error) && askedFor === customer) await dropSession(error.message);
    throw error;
  }
}

/** Forgets the session in this browser, in all its tabs. */
export async function dropSession(reason?: string): Promise<void> {
  if (reason && customer) setNotice({ message: reason, signedOut: true });
  await tokenStore.clearTokens();
  await Amplify.clearCredentials();
  await publishSession();
}

/** Signs out here at once, then tells Cognito. A failure of that is shown, never thrown. */
export async function signOut(): Promise<void> {
  const refreshToken = (await tokenStore.loadTokens())?.refreshToken;
  const isFederated = (await tokenStore.getOAuthMetadata())?.oauthSignIn;
  await dropSession();
  if (refreshToken) await revoke('RevokeToken', { Token: refreshToken }).catch(showFailure);
  // The hosted domain has a cookie of its own, which would sign the next person straight in.
  if (isFederated && !(await tokenStore.loadTokens()))
    await leaveHostedSession().catch(showFailure);
}

function showFailure(error: unknown): void {
  if (!customer) setNotice({ message: messageOf(error), signedOut: true });
}
