import type { StartSession } from '@aerodeck/module-kit';
import { sameAddress } from '@aerodeck/module-kit/readers';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { fetchUserAttributes } from 'aws-amplify/auth';
import {
  AUTH_KEY_PREFIX,
  cognitoUserPoolsTokenProvider as tokenProvider,
} from 'aws-amplify/auth/cognito';
import { Hub } from 'aws-amplify/utils';
import { configureAmplify } from './configure-amplify';
import { awaitFederatedSignIn, finishFederatedSignIn } from './federated-return';
import { messageOf, NetworkError } from './identity-errors';
import { askShopAt, provedKey } from './proved-address';
import { confineProviderFlow } from './provider-flow';
import { refreshTokens } from './refresh-tokens';
import { asCustomer, dropSession, getIdToken, publishSession } from './session';
import { announceSignIn } from './sign-in-hold';

const checkIntervalMs = 60_000;
let checkedAt = -Infinity;

const startSession: StartSession = ({ settings: { identity, shopUrl }, navigate }) => {
  if (!identity?.userPoolId || !identity.clientId) {
    console.error('Sign-in is not configured: the settings name no user pool and app client.');
    useSessionStore.setState({ status: 'unavailable' });
    return;
  }

  askShopAt(shopUrl);
  Hub.listen('auth', ({ payload }) => {
    switch (payload.event) {
      case 'signedIn':
        return announceSignIn();
      case 'signedOut':
        return void publishSession();
      case 'tokenRefresh_failure':
        if (payload.data.error instanceof NetworkError) return;
        return void dropSession(messageOf(payload.data.error));
      case 'signInWithRedirect':
        return void finishFederatedSignIn(navigate);
      case 'signInWithRedirect_failure':
        return void finishFederatedSignIn(navigate, payload.data.error);
    }
  });

  // Amplify's own listener misses cleared storage and a changed address.
  tokenProvider.teardownNotify();
  window.addEventListener('storage', ({ key }) => {
    const isToken = key?.startsWith(AUTH_KEY_PREFIX) && /\.(idToken|LastAuthUser)$/.test(key);
    if (key === null || key === provedKey || isToken) void publishSession();
  });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) checkSession();
  });

  tokenProvider.tokenOrchestrator.setTokenRefresher(refreshTokens);
  confineProviderFlow(shopUrl);
  configureAmplify(identity, shopUrl);
  void awaitFederatedSignIn(navigate, shopUrl, identity.clientId)
    .then(publishSession)
    .then(checkSession);
};

export default startSession;

/** A token looks valid for its whole hour. Only Cognito knows that it is revoked or outdated. */
function checkSession(): void {
  const { status } = useSessionStore.getState();
  if (status !== 'authenticated' || Date.now() - checkedAt < checkIntervalMs) return;
  checkedAt = Date.now();
  // An invalid session has been ended by now, and any other fault is no reason to end one.
  asCustomer(fetchUserAttributes)
    .then(followAddress)
    .catch(() => undefined);
}

/** The address may have been changed in another browser. */
async function followAddress({ email = '' }): Promise<void> {
  const shown = useSessionStore.getState().email ?? '';
  if (!sameAddress(email, shown)) await getIdToken({ forceRefresh: true });
}
