import { useRequest } from '@aerodeck/module-kit/data';
import type { Invoice, OrderPage, PastOrder } from '@aerodeck/module-kit/domain';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

export function useOrders(limit: number): UseInfiniteQueryResult<PastOrder[]> {
  return useOrderPages(limit, (pages) => pages.flatMap((page) => page.orders));
}

/** The invoices that belong to no order. They come with the orders, in the same request. */
export function useOtherInvoices(limit: number): Invoice[] {
  return useOrderPages(limit, ([first]) => first?.otherInvoices ?? []).data ?? [];
}

function useOrderPages<Data>(
  limit: number,
  select: (pages: OrderPage[]) => Data,
): UseInfiniteQueryResult<Data> {
  const request = useRequest();
  return useInfiniteQuery({
    queryKey: ['orders', limit],
    queryFn: ({ pageParam: after, signal }) =>
      request('GET /api/orders', { query: { limit, after }, signal }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => select(pages),
  });
}
