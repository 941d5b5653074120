import { useRequest } from '@aerodeck/module-kit/data';
import { Badge, count } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { refetchInterval } from './use-releases';

/** For how many of its visitors a version failed. */
export function Health(query: { module: string; version: string; since?: string }): ReactNode {
  const request = useRequest();
  const { data, error } = useQuery({
    queryKey: ['releases', 'loads', query],
    queryFn: () => request('GET /api/admin/module-loads', { query }),
    refetchInterval,
  });
  if (!data) return <span>{error ? 'Could not be loaded' : 'Counting…'}</span>;
  const visitors = count(data.visitors, 'visitor');
  if (data.failures === 0) {
    return <span>{data.visitors === 0 ? 'No visitors yet' : `Worked for ${visitors}`}</span>;
  }
  return (
    <Badge tone="danger">{`Failed for ${data.failures.toLocaleString('en')} of ${visitors}`}</Badge>
  );
}
