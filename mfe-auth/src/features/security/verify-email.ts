import type { Host } from '@aerodeck/module-kit';
import { request } from '@aerodeck/module-kit/request';
import { cognitoUserPoolsTokenProvider as tokenProvider } from 'aws-amplify/auth/cognito';
import { noteProof } from '../../session/proved-address';
import { getIdToken, publishSession } from '../../session/session';

/** The API moves a customer's licences when it sees a token with their new address. */
export async function showNewToken(host: Host): Promise<void> {
  try {
    await request(host, 'GET /api/address', { token: await getIdToken({ forceRefresh: true }) });
  } catch {
    // The address has changed all the same, and the next call with a new token has this effect too.
  }
}

export async function sendShopCode(host: Host): Promise<void> {
  await request(host, 'POST /api/address-codes', { token: await getIdToken() });
}

export async function confirmShopCode(host: Host, code: string): Promise<void> {
  await request(host, 'POST /api/address-proofs', { token: await getIdToken(), body: { code } });
}

/** Asks the shop whether it takes a provider's address as verified, and tells the session. */
export async function isProved(host: Host): Promise<boolean> {
  const token = (await tokenProvider.getTokens())?.idToken;
  if (!token) return false;
  const { verified } = await request(host, 'GET /api/address', { token: token.toString() });
  noteProof(token, verified);
  await publishSession();
  return verified;
}
