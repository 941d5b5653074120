import { useAuthenticator } from '@aws-amplify/ui-react';
import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import { useEffect } from 'react';
import { setNotice } from '../../session/notice-store';
import { publishSession } from '../../session/session';
import { holdSignIn } from '../../session/sign-in-hold';
import { errorText, text } from '../languages/vocabulary';
import { arriveAt, type Flow } from './flow';

/** The steps of a sign-in that the Authenticator's state machine does not take by itself. */
export function useTransitions(flow: Flow): void {
  const { route, error, submitForm, toSignIn, toForgotPassword } = useAuthenticator((context) => [
    context.route,
    context.error,
  ]);

  useEffect(holdSignIn, []);

  useEffect(() => {
    if (route === 'authenticated') void finishSignIn();
  }, [route]);

  useEffect(() => {
    const detour = arriveAt(flow, route);
    // A phone number already has its country code by now.
    if (detour?.form === route) submitForm({ ...detour.values, country_code: '' });
    else if (detour && route === 'signIn') toForgotPassword();
    else if (detour && (route === 'signUp' || route === 'confirmResetPassword')) toSignIn();
  }, [route, flow, submitForm, toSignIn, toForgotPassword]);

  // The machine stops on no screen at all when a required reset cannot send its code, and goes on
  // asking for the answer to a challenge that is over.
  useEffect(() => {
    if (!error || route === 'signIn') return;
    if (route && errorText(String(error)) !== text('tookTooLong')) return;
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
