import type { AnswerOf, ApiOperation } from '@aerodeck/shared-domain';
import { accountHeaders, useChosenAccountId } from '@aerodeck/shared-domain/account';
import { useHost } from '@aerodeck/shared-domain/contract';
import { ApiError, request, type OptionsArgument } from '@aerodeck/shared-domain/request';
import { useSessionStore } from '@aerodeck/shared-domain/session';

export type SignedRequest = <Op extends ApiOperation>(
  operation: Op,
  ...options: OptionsArgument<Op>
) => Promise<AnswerOf<Op>>;

export function isUnauthorised(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}

async function idToken(forceRefresh: boolean): Promise<string> {
  const token = await useSessionStore
    .getState()
    .getIdToken({ forceRefresh })
    .catch(() => {
      throw new ApiError(
        0,
        'Your sign-in could not be renewed. Check your connection and try again.',
      );
    });
  if (!token) throw new ApiError(401, 'Your sign-in has ended. Please sign in again.');
  return token;
}

/** Calls the API as whoever is signed in, on the account that they have chosen. A refused token is refreshed once. */
export function useRequest(): SignedRequest {
  const host = useHost();
  // Read as the page is drawn, so that a call acts on the account that its button was shown for.
  const accountId = useChosenAccountId();
  return async <Op extends ApiOperation>(operation: Op, ...[options]: OptionsArgument<Op>) => {
    const headers = { ...accountHeaders(accountId), ...options?.headers };
    const send = (token: string) =>
      request(host, operation, ...([{ ...options, headers, token }] as OptionsArgument<Op>));
    const token = await idToken(false);
    try {
      return await send(token);
    } catch (error) {
      if (!isUnauthorised(error)) throw error;
      return send(await idToken(true));
    }
  };
}
