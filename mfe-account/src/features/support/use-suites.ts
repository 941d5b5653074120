import type { Licence, LicencePage } from '@aerodeck/shared-domain';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useRequest } from '../../customer/use-request';

/** Every Suite that support or an add-on could be bought for. */
export function useSuites(): UseQueryResult<Licence[]> {
  const request = useRequest();
  return useQuery({
    queryKey: ['suites'],
    async queryFn({ signal }) {
      const suites: Licence[] = [];
      let after: string | null = null;
      do {
        const query = { kind: 'suite', limit: 500, after };
        const page: LicencePage = await request('GET /api/licences', { query, signal });
        suites.push(...page.licences);
        after = page.next;
      } while (after);
      return suites.filter(({ status }) => status === 'active');
    },
  });
}
