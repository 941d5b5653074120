import type { OrderPage, PastOrder } from '@aerodeck/shared-domain';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useRequest } from '../../customer/use-request';

export function useOrders(limit: number): UseInfiniteQueryResult<PastOrder[]> {
  const request = useRequest();
  return useInfiniteQuery({
    queryKey: ['orders', limit],
    queryFn: ({ pageParam: after, signal }) =>
      request<OrderPage>('GET /api/orders', { query: { limit, after }, signal }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.orders),
  });
}
