import { useRequest, type SignedRequest } from '@aerodeck/module-kit/data';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId, useState } from 'react';

interface Preview<Answer> {
  query: UseQueryResult<Answer>;
  /** Of the first answer. The server refuses the change if that no longer holds. */
  fingerprint: string | undefined;
}

/**
 * A dialog's consequence. It is never reloaded behind the reader's back: after a lost reply, a new
 * fingerprint would let the same button make the change a second time.
 */
export function usePreview<Answer extends { fingerprint: string }>(
  load: (request: SignedRequest) => Promise<Answer>,
  input?: unknown,
  enabled = true,
): Preview<Answer> {
  const request = useRequest();
  const query = useQuery({
    queryKey: ['preview', useId(), input],
    queryFn: () => load(request),
    enabled,
    staleTime: 'static',
    gcTime: 0,
  });
  const [fingerprint, setFingerprint] = useState<string>();
  if (query.data && !fingerprint) setFingerprint(query.data.fingerprint);
  return { query, fingerprint };
}
