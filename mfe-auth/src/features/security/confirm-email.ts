import type { Host } from '@aerodeck/module-kit';
import { request } from '@aerodeck/module-kit/request';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { confirmUserAttribute } from 'aws-amplify/auth';
import { getIdToken } from '../../session/session';

/**
 * The API moves a customer's licences when it sees their address change from one id token to the
 * next. It may never have seen this customer, so it is shown a token before and after.
 */
export async function confirmEmail(host: Host, confirmationCode: string): Promise<void> {
  await showFreshToken(host);
  await confirmUserAttribute({ userAttributeKey: 'email', confirmationCode });
  // The address has changed by now. If this fails, the next refreshed token has the same effect.
  await showFreshToken(host).catch(() => undefined);
}

async function showFreshToken(host: Host): Promise<void> {
  const token = await getIdToken({ forceRefresh: true });
  // The API refuses an unverified address, which has nothing to move.
  if (!useSessionStore.getState().emailVerified) return;
  await request(host, 'GET /api/licences', { token, query: { limit: 1 } });
}
