import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { Table } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Section } from '../frame/section';
import { formatTime } from '../history/format-time';
import { Head } from '../lists/head';
import styles from './releases.module.css';
import { refetchInterval } from './use-releases';

export function ReleaseHistory(): ReactNode {
  const request = useRequest();
  const history = useQuery({
    queryKey: ['releases', 'history'],
    queryFn: () => request('GET /api/admin/releases/history', { query: { limit: 20 } }),
    refetchInterval,
  });
  return (
    <Section title="Latest changes">
      <Loaded query={history} what="the changes">
        {({ changes }) => (
          <Table dense aria-label="Latest changes">
            <Head columns={['What', 'Why', 'Who', 'When']} />
            <tbody>
              {changes.map(({ sequence, at, who, byToken, what, why }) => (
                <tr key={sequence}>
                  <th scope="row">{what}</th>
                  <td data-label="Why">{why || 'Not given'}</td>
                  <td data-label="Who" translate="no">
                    {byToken ? `${who} (token)` : who}
                  </td>
                  <td data-label="When" className={styles.time}>
                    {formatTime(at)}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Loaded>
    </Section>
  );
}
