import { useAuthenticator } from '@aws-amplify/ui-react';
import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import { useEffect, useEffectEvent } from 'react';
import { dayMs, keepStep, keptSignIn } from '../forms/keep-step';
import type { Flow } from './flow';
import { stepLifetimes } from './steps';

/** Notes each screen that waits for a code, so that a reload comes back to it. */
export function useKeepScreen(flow: Flow): void {
  const context = useAuthenticator(({ route, codeDeliveryDetails }) => [
    route,
    codeDeliveryDetails,
  ]);
  const { route, username, challengeName, codeDeliveryDetails: sent, totpSecretCode } = context;

  const keep = useEffectEvent(() => {
    // These lie on the way back to the kept step.
    if (flow.detour || flow.answer || !route || route === 'idle' || route === 'setup') return;
    if (route === 'confirmVerifyUser') void keepVerification(sent?.DeliveryMedium);
    const lifetime = stepLifetimes[route];
    if (!lifetime) return keepStep('signIn', undefined);
    const kept = keptSignIn();
    const step = {
      route,
      username,
      challengeName,
      delivery: { destination: sent?.Destination, deliveryMedium: sent?.DeliveryMedium },
      sharedSecret: route === 'setupTotp' ? String(totpSecretCode) : undefined,
      missingAttributes: flow.missingAttributes,
      isOldSignUp: flow.isOldSignUp,
    };
    // Coming back to a step gives it no more time.
    keepStep('signIn', step, { forMs: kept.step?.route === route ? kept.leftMs : lifetime });
  });
  useEffect(() => keep(), [route, sent]);
}

/** The customer is signed in by now, so after a reload the security settings take this code. */
async function keepVerification(medium: string | undefined): Promise<void> {
  const claims = (await tokenProvider.authTokenStore.loadTokens())?.idToken?.payload;
  const contact = medium === 'SMS' ? 'phone_number' : 'email';
  const to = claims?.[contact];
  if (typeof to === 'string')
    keepStep(contact, { from: to, to }, { owner: claims?.sub, forMs: dayMs });
}
