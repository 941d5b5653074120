import { Loaded } from '@aerodeck/module-kit/data';
import {
  Button,
  ButtonLink,
  Card,
  count,
  EmptyState,
  layout,
  Notice,
  VisuallyHidden,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { useLicenceSummary } from '../licences/use-licence-summary';
import { AssignSeatsDialog } from './assign-seats-dialog';
import { ExportButton } from './export-button';
import { HolderList } from './holder-list';
import { ReleaseDialog, type SeatsToRelease } from './release-dialog';
import type { SeatPool } from './seat-pool';
import { SeatPoolCard } from './seat-pool-card';

export function Seats(): ReactNode {
  const summary = useLicenceSummary();
  const [assigning, assign] = useState<SeatPool>();
  const [releasing, release] = useState<SeatsToRelease>();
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
              <Card as="section" aria-label="Classes">
                <h2 className={layout.cardTitle}>Classes</h2>
                <ul className={layout.rows}>
                  {classes.map(({ name, seats, covered, fingerprint }) => (
                    <li key={name}>
                      <div>
                        <strong>{name}</strong>
                        <p className={layout.note}>
                          {count(covered, 'seat')}
                          {seats > covered &&
                            `, and ${count(seats - covered, 'holder')} without a working seat`}
                        </p>
                      </div>
                      <div className={layout.actions}>
                        <ExportButton of={name} query={{ className: name }} />
                        <Button
                          variant="secondary"
                          size="small"
                          onClick={() =>
                            release({ of: name, seats, body: { className: name, fingerprint } })
                          }
                        >
                          Release class<VisuallyHidden> {name}</VisuallyHidden>
                        </Button>
                      </div>
                    </li>
                  ))}
                </ul>
              </Card>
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
