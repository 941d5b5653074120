import { useRequest } from '@aerodeck/module-kit/data';
import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export type InboxList = AnswerOf<'GET /api/admin/inbox'>['lists'][number];
export type InboxItem = InboxList['items'][number];

/** The page and the count in the navigation share it, so they always agree. */
export function useInbox(): UseQueryResult<InboxList[]> {
  const request = useRequest();
  return useQuery({
    queryKey: ['inbox'],
    queryFn: async () => (await request('GET /api/admin/inbox')).lists,
    refetchInterval: 60_000,
  });
}
