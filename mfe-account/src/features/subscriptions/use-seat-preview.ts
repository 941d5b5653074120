import { useRequest } from '@aerodeck/module-kit/data';
import type { SeatPreview, SeatRequest } from '@aerodeck/module-kit/domain';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';

/** What a change of seats would cost. It asks nothing while there is no change to ask about. */
export function useSeatPreview(
  id: string,
  body: SeatRequest | undefined,
  /** Once the change is on its way, asking again would only be refused. */
  isSent: boolean,
): UseQueryResult<SeatPreview> {
  const request = useRequest();
  return useQuery({
    queryKey: ['seat-preview', id, body],
    queryFn: body
      ? ({ signal }) =>
          request('POST /api/subscriptions/{id}/seat-preview', {
            params: { id },
            body,
            signal,
          })
      : skipToken,
    enabled: !isSent,
    gcTime: 0,
    // An open dialog must not come to mean something else just as its button is pressed.
    refetchOnWindowFocus: false,
  });
}
