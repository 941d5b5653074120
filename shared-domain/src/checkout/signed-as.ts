import { accountHeaders } from '@aerodeck/shared-domain/account';
import { useSessionStore } from '@aerodeck/shared-domain/session';

/** The options of a request as whoever is signed in, for their own account or for another. */
export async function signedAs(
  accountId: string | undefined,
): Promise<{ token: string | undefined; headers: Record<string, string> }> {
  const token = await useSessionStore.getState().getIdToken();
  return { token, headers: accountHeaders(accountId) };
}
