import { request } from '@aerodeck/module-kit/request';
import type { JWT } from 'aws-amplify/auth';

// The pool never marks a provider's address as verified by a code. The shop does, so only its API
// can say. The answer is kept to spare the next page the wait, and proves nothing.
export const provedKey = 'aerodeck.address-proved';

let apiUrl = '';
let asked: string | undefined;
let proved: string | undefined;

const signInOf = ({ payload }: JWT): string => `${payload.sub} ${payload.auth_time}`;

/** Providers sign in only on the shop's own origin, which is also the API's. */
export function askShopAt(shopUrl: string): void {
  apiUrl = shopUrl;
}

export function isVerified(token: JWT): boolean {
  // Cognito passes on a federated provider's claim as a string.
  if (String(token.payload.email_verified) === 'true') return true;
  try {
    return [proved, localStorage.getItem(provedKey)].includes(signInOf(token));
  } catch {
    return proved === signInOf(token);
  }
}

export function noteProof(token: JWT, isProved: boolean): void {
  proved = isProved ? signInOf(token) : undefined;
  try {
    if (proved) localStorage.setItem(provedKey, proved);
    else localStorage.removeItem(provedKey);
  } catch {
    // The next page asks the shop again.
  }
}

/** Asks the shop once for each token that only it can vouch for. False if nothing was learnt. */
export async function learnOfProof(token: JWT): Promise<boolean> {
  const { identities, email_verified } = token.payload;
  if (!identities || String(email_verified) === 'true' || asked === token.toString()) return false;
  asked = token.toString();
  try {
    noteProof(token, (await request({ apiUrl }, 'GET /api/address', { token: asked })).verified);
    return true;
  } catch {
    // The security settings ask again, and can show why that fails.
    return false;
  }
}
