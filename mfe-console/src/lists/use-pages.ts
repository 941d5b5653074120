import { useRequest, type SignedRequest } from '@aerodeck/module-kit/data';
import {
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';

/** A list that the server gives a page at a time. The old rows stay while a filter changes. */
export function usePages<Cursor, Page extends { next: Cursor | null }, Row>(
  queryKey: unknown[],
  load: (request: SignedRequest, after: Cursor | undefined) => Promise<Page>,
  rowsOf: (page: Page) => Row[],
  isInFlux?: (rows: Row[]) => boolean,
): UseInfiniteQueryResult<Row[]> {
  const request = useRequest();
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => load(request, pageParam as Cursor | undefined),
    initialPageParam: undefined as Cursor | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap(rowsOf),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !!isInFlux?.(state.data?.pages.flatMap(rowsOf) ?? []) && 3000,
  });
}
