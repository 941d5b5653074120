import { useRequest } from '@aerodeck/module-kit/data';
import type { Licence, LicenceQuery } from '@aerodeck/module-kit/domain';
import {
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';

/** The customer's licences, a page at a time. The server filters, so 5,000 are as quick as five. */
export function useLicences(
  filter: Omit<LicenceQuery, 'after'>,
): UseInfiniteQueryResult<Licence[]> {
  const request = useRequest();
  return useInfiniteQuery({
    queryKey: ['licences', filter],
    queryFn: ({ pageParam: after, signal }) =>
      request('GET /api/licences', { query: { ...filter, after }, signal }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.licences),
    placeholderData: keepPreviousData,
  });
}
