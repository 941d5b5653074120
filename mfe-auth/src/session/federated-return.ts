import type { SessionContext } from '@aerodeck/module-kit';
import 'aws-amplify/auth/enable-oauth-listener';
import {
  AUTH_KEY_PREFIX,
  cognitoUserPoolsTokenProvider as tokenProvider,
} from 'aws-amplify/auth/cognito';
import { defaultStorage, sessionStorage } from 'aws-amplify/utils';
import { messageOf, tookTooLong } from './identity-errors';
import { setNotice } from './notice-store';
import { isAtProviderReturn } from './provider-flow';
import { currentCustomer, publishSession } from './session';
import { withTimeLimit } from './time-limit';

const key = 'aerodeck.sign-in-path';

/** Notes where the widget is shown, since a provider always returns to /sign-in. */
export function rememberPath(path: string): void {
  // Without storage the customer lands in the account area instead.
  sessionStorage.setItem(key, path).catch(() => undefined);
}

export async function finishFederatedSignIn(
  navigate: SessionContext['navigate'],
  error?: unknown,
): Promise<void> {
  const path = (await sessionStorage.getItem(key)) ?? '/sign-in';
  await publishSession();
  if (error !== undefined && !currentCustomer())
    setNotice({ message: messageOf(error), signedOut: false });
  // After the page has reacted to the session, so that this navigation is the last.
  setTimeout(() => navigate(path, { replace: true }));
}

/** Waits while Amplify trades a provider's code for tokens. */
export async function awaitFederatedSignIn(
  navigate: SessionContext['navigate'],
  shopUrl: string,
  clientId: string,
): Promise<void> {
  try {
    // Amplify ignores a code for a sign-in that has ended, as after Back to the provider's page.
    const inFlight = `${AUTH_KEY_PREFIX}.${clientId}.inflightOAuth`;
    if (isAtProviderReturn(shopUrl) && !(await defaultStorage.getItem(inFlight)))
      throw new Error(tookTooLong);
    // Its own limit is five minutes.
    await withTimeLimit(tokenProvider.tokenOrchestrator.waitForInflightOAuth());
  } catch (error) {
    await finishFederatedSignIn(navigate, error);
  }
}
