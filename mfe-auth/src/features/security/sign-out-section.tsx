import { useHost, type Host } from '@aerodeck/module-kit';
import { ApiError, request } from '@aerodeck/module-kit/request';
import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import type { ReactNode } from 'react';
import { announceSuccess, setNotice } from '../../session/notice-store';
import { revoke } from '../../session/revoke';
import { signOut } from '../../session/session';
import { phrases } from '../languages/phrases';
import { Confirmation } from './confirmation';
import { Section } from './section';

/** The time of the sign-in that last tried. */
let askedFor: unknown;

/**
 * Cognito ends only this user's sessions, and each provider makes another user, so the API is told
 * too. If either cannot be told, the customer stays signed in, sees why, and can try again.
 */
async function signOutEverywhere(host: Host): Promise<void> {
  const tokens = await tokenProvider.getTokens({ forceRefresh: true });
  if (!tokens) return signOut();
  const signedInAt = tokens.idToken?.payload.auth_time;
  const isRetry = askedFor === signedInAt;
  askedFor = signedInAt;
  const token = tokens.idToken?.toString();
  const isTold = await request(host, 'POST /api/sign-outs', { token }).then(
    () => true,
    (error: unknown) => {
      if (!(error instanceof ApiError && [401, 403].includes(error.status))) throw error;
      // An unverified address opens nothing. An ended sign-in can end no other, unless it just has.
      return error.status === 403 || isRetry;
    },
  );
  await revoke('GlobalSignOut', { AccessToken: tokens.accessToken.toString() });
  if (isTold) announceSuccess(phrases.signedOutEverywhere[0]);
  else setNotice({ message: phrases.sessionRevoked[0], signedOut: true });
  await signOut();
}

export function SignOutSection(): ReactNode {
  const host = useHost();
  return (
    <Section
      title="Sessions"
      description="Left yourself signed in somewhere, or lost a device? End every session at once."
    >
      <Confirmation
        label="Sign out everywhere"
        question="Sign out everywhere?"
        confirmLabel="Sign out everywhere"
        onConfirm={() => signOutEverywhere(host)}
      >
        <p>
          Every browser loses access to your licences at once, this one too, whether it signed in
          with a password or with a provider such as Google. Simulators that you have activated keep
          running.
        </p>
      </Confirmation>
    </Section>
  );
}
