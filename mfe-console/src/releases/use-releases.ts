import { useRequest } from '@aerodeck/module-kit/data';
import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export type Release = NonNullable<AnswerOf<'GET /api/admin/releases/live'>['release']>;
export type Canary = Release['canaries'][number];

/** Someone who watches a canary keeps the page open. */
export const refetchInterval = 30_000;

export function useLiveRelease(): UseQueryResult<{ release?: Release }> {
  const request = useRequest();
  return useQuery({
    queryKey: ['releases', 'live'],
    queryFn: () => request('GET /api/admin/releases/live'),
    refetchInterval: ({ state }) => state.data !== undefined && refetchInterval,
  });
}
