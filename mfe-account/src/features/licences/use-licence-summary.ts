import { useRequest } from '@aerodeck/module-kit/data';
import type { LicenceSummary } from '@aerodeck/module-kit/domain';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useLicenceSummary(): UseQueryResult<LicenceSummary> {
  const request = useRequest();
  return useQuery({
    queryKey: ['licence-summary'],
    queryFn: ({ signal }) => request('GET /api/licence-summary', { signal }),
  });
}
