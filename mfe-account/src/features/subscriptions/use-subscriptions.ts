import { useRequest } from '@aerodeck/module-kit/data';
import type { Subscription } from '@aerodeck/module-kit/domain';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useSubscriptions(): UseQueryResult<Subscription[]> {
  const request = useRequest();
  return useQuery({
    queryKey: ['subscriptions'],
    queryFn: ({ signal }) => request('GET /api/subscriptions', { signal }),
    select: (list) => list.subscriptions,
  });
}
