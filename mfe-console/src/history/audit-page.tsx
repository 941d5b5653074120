import { count, SearchBar, useSettled } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { ConsolePage } from '../frame/console-page';
import { usePages } from '../lists/use-pages';
import { Entries } from './entries';

export default function AuditPage(): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim());
  const query = usePages(
    ['audit', search],
    (request, after?: number) => request('POST /api/admin/audit', { body: { search, after } }),
    (page) => page.entries,
  );
  return (
    <ConsolePage
      title="Audit log"
      lead="All that staff, tokens and the operator changed or exported. Only an erasure alters it."
    >
      <SearchBar
        placeholder="A person, action, reason, customer, key, or 2027-03"
        value={typed}
        onChange={setTyped}
        result={query.data && `${count(query.data.length, 'entry', 'entries')} shown`}
      />
      <Entries query={query} none={search ? 'No entry has all of these words.' : 'Nothing yet.'} />
    </ConsolePage>
  );
}
