import { useAuthenticator } from '@aws-amplify/ui-react';
import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import { useEffect } from 'react';
import { setNotice } from '../../session/notice-store';
import { publishSession } from '../../session/session';
import { holdSignIn } from '../../session/sign-in-hold';
import type { SignInFlow } from './sign-in-flow';

/** The steps of a sign-in that the Authenticator's state machine does not take by itself. */
export function useTransitions(flow: SignInFlow): void {
  const { route, error, submitForm, toSignIn } = useAuthenticator((context) => [
    context.route,
    context.error,
  ]);

  useEffect(holdSignIn, []);

  useEffect(() => {
    if (route === 'authenticated') void finishSignIn();
    const credentials = route === 'signIn' && flow.takeConfirmed();
    // A phone number already has its country code by now.
    if (credentials) submitForm({ ...credentials, country_code: '' });
  }, [route, flow, submitForm]);

  // The machine stops on no screen at all when a required reset cannot send its code.
  useEffect(() => {
    if (route || !error) return;
    setNotice({ message: error, signedOut: false });
    toSignIn();
  }, [route, error, toSignIn]);
}

async function finishSignIn(): Promise<void> {
  const claims = (await tokenProvider.authTokenStore.loadTokens())?.idToken?.payload;
  // The token dates from before the offer to verify. If this fails, the next refresh catches up.
  if (claims?.email_verified === false) {
    await tokenProvider.getTokens({ forceRefresh: true }).catch(() => undefined);
  }
  await publishSession();
}
