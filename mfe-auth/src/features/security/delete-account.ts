import type { Host } from '@aerodeck/module-kit';
import { fetchUserAttributes } from 'aws-amplify/auth';
import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import { messageOf, NetworkError, signOutTimeout } from '../../session/identity-errors';
import { revoke } from '../../session/revoke';
import { announceChange } from './announce-change';

const limitMs = 15_000;

/** Leaves signing out to the caller. Amplify's own call would leave the page before it can report. */
export async function deleteAccount(host: Host): Promise<void> {
  await announceChange(host, { change: 'deletion' });
  const AccessToken = String((await tokenProvider.getTokens())?.accessToken);
  try {
    await revoke('DeleteUser', { AccessToken }, limitMs);
  } catch (error) {
    // The answer may be lost though the user is gone.
    const isGone = (await fetchUserAttributes().catch(messageOf)) === 'User does not exist.';
    if (!isGone) throw messageOf(error) === signOutTimeout ? new NetworkError(error) : error;
  }
  await tokenProvider.tokenOrchestrator.clearDeviceMetadata();
}
