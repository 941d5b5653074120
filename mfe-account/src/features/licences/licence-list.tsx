import type { ReactNode } from 'react';
import layout from '../../components/layout.module.css';
import { Loaded } from '../../components/loaded';
import { ShowMore } from '../../components/show-more';
import { LicenceCard } from './licence-card';
import { NoLicences } from './no-licences';
import { useLicences } from './use-licences';

export function LicenceList(): ReactNode {
  const query = useLicences({ limit: 20 });
  return (
    <Loaded query={query} what="your licences">
      {(licences) =>
        licences.length === 0 ? (
          <NoLicences />
        ) : (
          <>
            <ul aria-label="Licences" className={layout.list}>
              {licences.map((licence) => (
                <LicenceCard key={licence.id} licence={licence} heading="h2" />
              ))}
            </ul>
            <ShowMore query={query} what="licences" />
          </>
        )
      }
    </Loaded>
  );
}
