import { useRequest } from '@aerodeck/module-kit/data';
import { Notice } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** Above every page of an owner, since these cannot wait for a look at the inbox. */
export function Alarms(): ReactNode {
  const request = useRequest();
  const { data: alarms = [] } = useQuery({
    queryKey: ['alarms'],
    queryFn: async () => (await request('GET /api/admin/alarms')).alarms,
    refetchInterval: 60_000,
  });
  return alarms.map(({ id, urgent, title, detail, fix }) => (
    <Notice key={id} tone={urgent ? 'danger' : 'warning'} title={title}>
      <p>{detail}</p>
      <p>{fix}</p>
    </Notice>
  ));
}
