import { useAuthenticator } from '@aws-amplify/ui-react';
import { useEffect, useEffectEvent } from 'react';
import { keepStep, keptStep } from '../../session/kept-step';
import type { Flow } from './flow';
import { stepLifetimes } from './steps';

/** Notes each screen that waits for a code, so that a reload comes back to it. */
export function useKeptStep(flow: Flow): void {
  const context = useAuthenticator(({ route, codeDeliveryDetails }) => [
    route,
    codeDeliveryDetails,
  ]);
  const { route, username, challengeName, codeDeliveryDetails: sent, totpSecretCode } = context;

  const keep = useEffectEvent(() => {
    // These lie on the way back to the kept step.
    if (flow.detour || flow.answer || !route || route === 'idle' || route === 'setup') return;
    const lifetime = stepLifetimes[route];
    if (!lifetime) return keepStep(undefined);
    const kept = keptStep();
    keepStep({
      route,
      username,
      // Coming back to a step gives it no more time.
      until: kept?.route === route ? kept.until : Date.now() + lifetime,
      challengeName,
      delivery: { destination: sent?.Destination, deliveryMedium: sent?.DeliveryMedium },
      sharedSecret: route === 'setupTotp' ? String(totpSecretCode) : undefined,
      missingAttributes: flow.missingAttributes,
      isOldSignUp: flow.isOldSignUp,
    });
  });
  useEffect(() => keep(), [route, sent]);
}
