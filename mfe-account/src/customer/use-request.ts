import { useHost } from '@aerodeck/shared-domain/contract';
import {
  ApiError,
  request,
  type Operation,
  type RequestOptions,
} from '@aerodeck/shared-domain/request';
import { useSessionStore } from '@aerodeck/shared-domain/session';

export type CustomerRequest = <Answer>(
  operation: Operation,
  options?: RequestOptions,
) => Promise<Answer>;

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
  return async (operation, options) => {
    const token = await idToken(false);
    try {
      return await request(host, operation, { ...options, token });
    } catch (error) {
      if (!isUnauthorised(error)) throw error;
      return request(host, operation, { ...options, token: await idToken(true) });
    }
  };
}
