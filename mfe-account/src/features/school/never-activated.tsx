import { Loaded } from '@aerodeck/module-kit/data';
import { Card, count, layout, ShowMore } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLicences } from '../licences/use-licences';
import { HolderName } from '../seats/holder-name';

export function NeverActivated({ total }: { total: number }): ReactNode {
  return (
    <Card as="section" aria-label="Never activated">
      <h3 className={layout.cardTitle}>Never activated</h3>
      {total === 0 ? (
        <p className={layout.note}>Every student has activated their seat.</p>
      ) : (
        <>
          <p className={layout.note}>
            {count(total, 'seat has', 'seats have')} been on no device since being assigned.
          </p>
          <Students />
        </>
      )}
    </Card>
  );
}

function Students(): ReactNode {
  const query = useLicences({ seat: 'never-activated', status: 'active', limit: 10 });
  return (
    <>
      <Loaded query={query} what="the students">
        {(seats) => (
          <ul className={layout.rows}>
            {seats.map(
              ({ id, holder }) =>
                holder && (
                  <li key={id}>
                    <HolderName holder={holder} />
                  </li>
                ),
            )}
          </ul>
        )}
      </Loaded>
      <ShowMore query={query} what="students" />
    </>
  );
}
