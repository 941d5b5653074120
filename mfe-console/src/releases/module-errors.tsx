import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { layout, ShowMore, Table } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Section } from '../frame/section';
import styles from './releases.module.css';
import { refetchInterval } from './use-releases';
import { Version } from './version';

interface ErrorsOf extends AnswerOf<'GET /api/admin/module-errors'> {
  module: string;
}

export function ModuleErrors({ modules }: { modules: string[] }): ReactNode {
  const request = useRequest();
  const read = async (module: string): Promise<ErrorsOf> => ({
    module,
    ...(await request('GET /api/admin/module-errors', { query: { module } })),
  });
  const query = useQuery({
    queryKey: ['releases', 'errors', modules],
    queryFn: async () =>
      (await Promise.all(modules.map(read))).filter(({ errors }) => errors.length > 0),
    refetchInterval,
  });
  return (
    <Section title="Errors" lead="Thrown in visitors’ browsers in the last eight days.">
      <Loaded query={query} what="the errors">
        {(failing) =>
          failing.length === 0 ? (
            <p>No browser has reported an error.</p>
          ) : (
            failing.map((one) => <ErrorTable key={one.module} {...one} />)
          )
        }
      </Loaded>
    </Section>
  );
}

function ErrorTable({ module, errors }: ErrorsOf): ReactNode {
  const [shown, setShown] = useState(5);
  const more = {
    hasNextPage: errors.length > shown,
    isFetchingNextPage: false,
    fetchNextPage: () => setShown(shown + 20),
  };
  return (
    <>
      <h3 translate="no">{module}</h3>
      <Table dense aria-label={`Errors of ${module}`}>
        <thead>
          <tr>
            <th scope="col">Error</th>
            <th scope="col">Version</th>
            <th scope="col" data-align="end">
              Visitors
            </th>
          </tr>
        </thead>
        <tbody>
          {errors.slice(0, shown).map(({ version, message, visitors, stack }) => (
            <tr key={`${version} ${message} ${stack}`}>
              <th scope="row" translate="no">
                <details className={styles.error}>
                  <summary>{message}</summary>
                  <pre className={layout.key}>{stack || 'No place was reported.'}</pre>
                </details>
              </th>
              <td data-label="Version">
                <Version>{version}</Version>
              </td>
              <td data-label="Visitors" data-align="end">
                {visitors.toLocaleString('en')}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <ShowMore query={more} what={`errors of ${module}`} />
    </>
  );
}
