import type { Licence, LicenceQuery } from '@aerodeck/module-kit/domain';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useRequest } from '../../customer/use-request';

/** Every Suite that support or an add-on could be bought for. */
export function useSuites(): UseQueryResult<Licence[]> {
  const request = useRequest();
  return useQuery({
    queryKey: ['suites'],
    async queryFn({ signal }) {
      const suites: Licence[] = [];
      const query: LicenceQuery = { kind: 'suite', limit: 500 };
      do {
        const page = await request('GET /api/licences', { query, signal });
        suites.push(...page.licences);
        query.after = page.next ?? undefined;
      } while (query.after);
      return suites.filter(({ status }) => status === 'active');
    },
  });
}
