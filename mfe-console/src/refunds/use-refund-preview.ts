import type { AnswerOf } from '@aerodeck/module-kit/domain';
import type { UseQueryResult } from '@tanstack/react-query';
import { usePreview } from '../actions/use-preview';

export type Preview = AnswerOf<'POST /api/admin/payments/{id}/refund-preview'>;
export type Line = Preview['lines'][number];
export type Part = { id: string; amount: number };

/** What refunding these parts would do, or without them all that is left. */
export function useRefundPreview(
  id: string,
  lines?: Part[],
  enabled = true,
): UseQueryResult<Preview> {
  return usePreview(
    (request) =>
      request('POST /api/admin/payments/{id}/refund-preview', { params: { id }, body: { lines } }),
    lines,
    enabled,
  ).query;
}
