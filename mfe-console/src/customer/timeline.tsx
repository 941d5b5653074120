import type { ReactNode } from 'react';
import { Section } from '../frame/section';
import { Entries } from '../history/entries';
import { usePages } from '../lists/use-pages';

export function Timeline({ id }: { id: string }): ReactNode {
  const query = usePages(
    ['timeline', id],
    (request, after?: number) =>
      request('GET /api/admin/customers/{id}/timeline', {
        params: { id },
        query: { limit: 20, after },
      }),
    (page) => page.entries,
  );
  return (
    <Section title="Timeline">
      <Entries
        query={query}
        customerId={id}
        none="Nothing has happened yet. An import is in the audit log, and not here."
      />
    </Section>
  );
}
