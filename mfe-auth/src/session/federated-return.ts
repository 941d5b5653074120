import type { SessionContext } from '@aerodeck/module-kit';
import 'aws-amplify/auth/enable-oauth-listener';
import { sessionStorage } from 'aws-amplify/utils';
import { messageOf } from './identity-errors';
import { setNotice } from './notice-store';
import { publishSession } from './session';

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
  const path = await sessionStorage.getItem(key);
  const message = error === undefined ? undefined : messageOf(error);
  // Amplify says this on any page that is opened after the customer abandoned the provider's.
  const isAbandoned = message === 'User cancelled OAuth flow.';
  if (message && !isAbandoned) setNotice({ message, signedOut: false });
  await publishSession();
  // After the page has reacted to the session, so that this navigation is the last.
  if (path && !isAbandoned) setTimeout(() => navigate(path, { replace: true }));
}
