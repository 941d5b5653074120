import { useRequest } from '@aerodeck/module-kit/data';
import { ApiError } from '@aerodeck/module-kit/request';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Staff } from './use-staff';

const queryKey = ['me'];

/** Who is signed in. It asks again when a page is refused, since their role may have changed. */
export function useMe(): UseQueryResult<Staff> {
  const request = useRequest();
  const cache = useQueryClient();
  useEffect(
    () =>
      cache.getQueryCache().subscribe((event) => {
        if (event.type !== 'updated' || event.action.type !== 'error') return;
        const error: unknown = event.action.error;
        const isRefusal = error instanceof ApiError && [401, 403].includes(error.status);
        if (isRefusal && event.query !== cache.getQueryCache().find({ queryKey })) {
          void cache.invalidateQueries({ queryKey }, { cancelRefetch: false });
        }
      }),
    [cache],
  );
  return useQuery({ queryKey, queryFn: () => request('GET /api/admin/me') });
}
