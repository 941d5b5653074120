import { useRequest } from '@aerodeck/module-kit/data';
import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';

export type Preview = AnswerOf<'POST /api/admin/payments/{id}/refund-preview'>;
export type Line = Preview['lines'][number];
export type Part = { id: string; amount: number };

/**
 * What refunding these parts would do, or without them all that is left. It is never loaded again:
 * after a lost reply, a new fingerprint would let the next click pay a second time.
 */
export function usePreview(id: string, lines?: Part[], enabled = true): UseQueryResult<Preview> {
  const request = useRequest();
  return useQuery({
    queryKey: ['refund-preview', useId(), id, lines],
    queryFn: () =>
      request('POST /api/admin/payments/{id}/refund-preview', { params: { id }, body: { lines } }),
    enabled,
    staleTime: 'static',
    gcTime: 0,
  });
}
