import type { AnswerOf, ApiOperation } from '@aerodeck/module-kit/domain';
import { useHost } from '@aerodeck/module-kit';
import { ApiError, request, type OptionsArgument } from '@aerodeck/module-kit/request';
import { useSessionStore } from '@aerodeck/module-kit/session';

export type CustomerRequest = <Op extends ApiOperation>(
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

/** Calls the API as the signed-in customer. A refused token is refreshed once. */
export function useRequest(): CustomerRequest {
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
