import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import type { ReactNode } from 'react';
import { revoke } from '../../session/revoke';
import { signOut } from '../../session/session';
import { Confirmation } from './confirmation';
import { Section } from './section';

/** If Cognito cannot be told, the customer stays signed in, sees why, and can try again. */
async function signOutEverywhere(): Promise<void> {
  const tokens = await tokenProvider.getTokens();
  if (tokens) await revoke('GlobalSignOut', { AccessToken: tokens.accessToken.toString() });
  await signOut();
}

export function SignOutSection(): ReactNode {
  return (
    <Section
      title="Sessions"
      description="Left yourself signed in somewhere, or lost a device? End every session at once."
    >
      <Confirmation
        label="Sign out everywhere"
        question="Sign out everywhere?"
        confirmLabel="Sign out everywhere"
        onConfirm={signOutEverywhere}
      >
        <p>
          You will be signed out here at once, and in other browsers within an hour. Simulators that
          you have activated keep running.
        </p>
      </Confirmation>
    </Section>
  );
}
