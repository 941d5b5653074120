import { useRequest } from '@aerodeck/module-kit/data';
import type { Licence, LicenceQuery } from '@aerodeck/module-kit/domain';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** Every licence of a kind that more time or an add-on could be bought for. */
export function useOwned(kind: Licence['kind']): UseQueryResult<Licence[]> {
  const request = useRequest();
  return useQuery({
    queryKey: ['owned', kind],
    async queryFn({ signal }) {
      const licences: Licence[] = [];
      const query: LicenceQuery = { kind, limit: 500 };
      do {
        const page = await request('GET /api/licences', { query, signal });
        licences.push(...page.licences);
        query.after = page.next ?? undefined;
      } while (query.after);
      return licences.filter(({ status }) => status === 'active' || status === 'expired');
    },
  });
}
