import type { AnswerOf, ApiOperation } from '@aerodeck/shared-domain';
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

/** Calls the API as whoever is signed in. A refused token is refreshed once. */
export function useRequest(): SignedRequest {
  const host = useHost();
  return async <Op extends ApiOperation>(operation: Op, ...[options]: OptionsArgument<Op>) => {
    const send = (token: string) =>
      request(host, operation, ...([{ ...options, token }] as OptionsArgument<Op>));
    const token = await idToken(false);
    try {
      return await send(token);
    } catch (error) {
      if (!isUnauthorised(error)) throw error;
      return send(await idToken(true));
    }
  };
}
