import { Loaded } from '@aerodeck/module-kit/data';
import { ButtonLink, EmptyState, layout, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { LastDayDialog, type Class } from '../courses/last-day-dialog';
import { useLicenceSummary } from '../licences/use-licence-summary';
import { AssignSeatsDialog } from './assign-seats-dialog';
import { ClassList } from './class-list';
import { HolderList } from './holder-list';
import { ReleaseDialog, type SeatsToRelease } from './release-dialog';
import type { SeatPool } from './seat-pool';
import { SeatPoolCard } from './seat-pool-card';

export function Seats(): ReactNode {
  const summary = useLicenceSummary();
  const [assigning, assign] = useState<SeatPool>();
  const [releasing, release] = useState<SeatsToRelease>();
  const [dating, date] = useState<Class>();
  const [outcome, setOutcome] = useState<string>();
  const pools = summary.data?.products.filter(({ kind }) => kind === 'trainer') ?? [];

  return (
    <Loaded query={summary} what="your seats">
      {({ classes }) =>
        pools.length === 0 ? (
          <EmptyState
            title="No trainer seats"
            action={<ButtonLink to="/buy-fms-trainer">See the FMS Trainers</ButtonLink>}
          >
            Each trainer licence that you buy is a seat. You can use it yourself, or assign it to a
            student here.
          </EmptyState>
        ) : (
          <>
            {outcome && <Notice tone="success">{outcome}</Notice>}
            <ul aria-label="Trainers" className={layout.list}>
              {pools.map((pool) => (
                <SeatPoolCard
                  key={pool.product}
                  pool={pool}
                  onAssign={assign}
                  onRelease={release}
                />
              ))}
            </ul>
            {classes.length > 0 && (
              <ClassList classes={classes} onDate={date} onRelease={release} />
            )}
            {pools.some(({ assigned }) => assigned > 0) && (
              <HolderList classes={classes.map(({ name }) => name)} onRelease={release} />
            )}
            {assigning && (
              <AssignSeatsDialog
                pool={assigning}
                onChanged={setOutcome}
                onClose={() => assign(undefined)}
              />
            )}
            {dating && (
              <LastDayDialog of={dating} onChanged={setOutcome} onClose={() => date(undefined)} />
            )}
            {releasing && (
              <ReleaseDialog
                {...releasing}
                onChanged={setOutcome}
                onClose={() => release(undefined)}
              />
            )}
          </>
        )
      }
    </Loaded>
  );
}
