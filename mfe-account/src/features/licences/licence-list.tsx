import { DownloadButton, Loaded } from '@aerodeck/module-kit/data';
import type { LicenceQuery } from '@aerodeck/module-kit/domain';
import {
  Button,
  count,
  EmptyState,
  layout,
  SearchBar,
  SelectField,
  ShowMore,
  useSettled,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { LicenceCard, mostCards } from './licence-card';
import { LicenceTable } from './licence-table';
import { LicenceTotals } from './licence-totals';
import { NoLicences } from './no-licences';
import { useLicenceSummary } from './use-licence-summary';
import { useLicences } from './use-licences';

const statuses = [
  ['active', 'Active'],
  ['expired', 'Expired'],
  ['suspended', 'Suspended'],
  ['revoked', 'Revoked'],
] as const;

export function LicenceList(): ReactNode {
  const [filter, setFilter] = useState<Pick<LicenceQuery, 'search' | 'product' | 'status'>>({});
  const search = useSettled(filter.search?.trim() ?? '');
  const query = useLicences({ ...filter, search, limit: 20 });
  const products = useLicenceSummary().data?.products ?? [];
  const total = products.reduce((sum, product) => sum + product.count, 0);
  const filtered = Boolean(filter.search || search || filter.product || filter.status);

  if (!filtered && !query.isPlaceholderData && query.data?.length === 0) return <NoLicences />;
  return (
    <>
      {total > mostCards && <LicenceTotals products={products} />}
      {total > 0 && (
        <div className={layout.spread}>
          <p className={layout.note}>You have {count(total, 'licence')}.</p>
          <DownloadButton
            of="all licences"
            fileName="Licences.csv"
            load={(request, timeZone) =>
              request('GET /api/licences.csv', { query: { timeZone }, as: 'blob' })
            }
          />
        </div>
      )}
      <SearchBar
        placeholder="Key, product or holder"
        value={filter.search}
        onChange={(text) => setFilter({ ...filter, search: text })}
        result={query.data && `${count(query.data.length, 'licence')} shown`}
      >
        <SelectField
          label="Product"
          all="All products"
          options={products.map((each) => [
            each.product,
            `${each.title} (${each.count.toLocaleString('en')})`,
          ])}
          value={filter.product}
          onChange={(product) => setFilter({ ...filter, product })}
        />
        <SelectField
          label="Status"
          all="Any status"
          options={statuses}
          value={filter.status}
          onChange={(status) => setFilter({ ...filter, status })}
        />
      </SearchBar>
      <Loaded query={query} what="your licences">
        {(licences) =>
          licences.length === 0 ? (
            <EmptyState
              title="No licence matches"
              action={
                <Button variant="secondary" onClick={() => setFilter({})}>
                  Show all licences
                </Button>
              }
            >
              A key changes when its seat is released or its licence is transferred, so an old key
              is not found.
            </EmptyState>
          ) : licences.length > mostCards ? (
            <LicenceTable licences={licences} busy={query.isPlaceholderData} />
          ) : (
            <ul aria-label="Licences" aria-busy={query.isPlaceholderData} className={layout.list}>
              {licences.map((licence) => (
                <LicenceCard key={licence.id} licence={licence} heading="h2" />
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore query={query} what="licences" />
    </>
  );
}
