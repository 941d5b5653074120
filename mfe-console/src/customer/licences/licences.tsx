import { count, layout, SearchBar, useSettled } from '@aerodeck/module-kit/ui';
import { use, useState, type ReactNode } from 'react';
import { Section } from '../../frame/section';
import { Rows } from '../../lists/rows';
import { usePages } from '../../lists/use-pages';
import { OpenedMatch } from '../../search/match';
import type { Customer } from '../customer';
import { BulkActions } from './bulk-actions';
import { LicenceRows } from './licence-rows';

const limit = 10;
const columns = ['Licence', 'Status', 'Paid until', 'Devices', 'Actions'];

export function Licences({ customer }: { customer: Customer }): ReactNode {
  const match = use(OpenedMatch);
  const hasMany = customer.licences + customer.seats > limit;
  const key = hasMany && match?.customerId === customer.id && match.field === 'key' && match.text;
  return (
    <Section title="Licences and seats">
      <Filtered key={key || ''} id={customer.id} hasMany={hasMany} initial={key || ''} />
    </Section>
  );
}

interface FilteredProps {
  id: string;
  hasMany: boolean;
  initial: string;
}

function Filtered({ id, hasMany, initial }: FilteredProps): ReactNode {
  const [typed, setTyped] = useState(initial);
  const search = useSettled(typed.trim());
  const query = usePages(
    ['licences', id, search],
    (request, after?: string) =>
      request('POST /api/admin/customers/{id}/licences', {
        params: { id },
        body: { limit, after, search },
      }),
    (page) => page.licences,
  );
  const keys = (query.data ?? [])
    .filter(({ ownerId, status }) => ownerId === id && status !== 'revoked')
    .map(({ key }) => key);
  const none = search ? 'None of their licences matches.' : 'They own no licence and hold no seat.';
  return (
    <>
      {(hasMany || typed) && (
        <SearchBar
          placeholder="Key, product, holder or class"
          value={typed}
          onChange={setTyped}
          result={query.data && `${count(query.data.length, 'licence')} shown`}
        />
      )}
      <Rows query={query} what="licences" columns={columns} none={none}>
        {(licence) => <LicenceRows key={licence.id} licence={licence} customerId={id} />}
      </Rows>
      {keys.length > 1 && (
        <div className={layout.actions}>
          <BulkActions name={`${keys.length} listed licences`} choice={{ keys, ownerId: id }} />
        </div>
      )}
    </>
  );
}
