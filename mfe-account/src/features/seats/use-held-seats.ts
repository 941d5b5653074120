import { useRequest } from '@aerodeck/module-kit/data';
import type { HeldSeat } from '@aerodeck/module-kit/domain';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

export function useHeldSeats(): UseInfiniteQueryResult<HeldSeat[]> {
  const request = useRequest();
  return useInfiniteQuery({
    queryKey: ['held-seats'],
    queryFn: ({ pageParam: after, signal }) =>
      request('GET /api/held-seats', { query: { limit: 20, after }, signal }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.seats),
  });
}
