import {
  Button,
  ButtonLink,
  Card,
  count,
  formatLastDay,
  layout,
  Link,
} from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useIsInstructor } from '../accounts/use-accounts';
import { ExportButton } from './export-button';
import type { SeatsToRelease } from './release-dialog';
import type { SeatPool } from './seat-pool';
import styles from './seats.module.css';

interface SeatPoolCardProps {
  pool: SeatPool;
  onAssign(pool: SeatPool): void;
  onRelease(seats: SeatsToRelease): void;
}

export function SeatPoolCard({ pool, onAssign, onRelease }: SeatPoolCardProps): ReactNode {
  const { product, title, assigned, free, covered, ending, firstEndsAt, fingerprint } = pool;
  const { lapsed, renewing, renewable } = pool;
  const isInstructor = useIsInstructor();
  const held = covered - free;
  return (
    <Card as="li">
      <h2 className={layout.cardTitle}>{title}</h2>
      <div className={layout.tight}>
        {covered > 0 ? (
          <>
            <progress aria-hidden="true" className={styles.bar} value={held} max={covered} />
            <p>
              {held.toLocaleString('en')} of {count(covered, 'seat')} assigned,{' '}
              {free.toLocaleString('en')} free
            </p>
          </>
        ) : (
          <p>No seat works at present.</p>
        )}
        {lapsed > 0 && (
          <p className={layout.note}>
            {count(lapsed, 'seat has', 'seats have')} expired. A renewed seat keeps its key and its
            holder.
          </p>
        )}
        {firstEndsAt && (
          <p className={layout.note}>
            {count(ending, 'seat')} will end{ending > 1 && ', the first'} on{' '}
            {formatLastDay(firstEndsAt)}.
          </p>
        )}
        {assigned > held && (
          <p className={layout.note}>
            Not counted: {count(assigned - held, 'holder')} without a working seat.
          </p>
        )}
        {free === 0 && covered > 0 && (
          <p className={layout.note}>
            For another student, release a seat or{' '}
            {isInstructor ? (
              'ask an admin for more'
            ) : renewing > 0 ? (
              <Link to="/subscriptions">add seats to your subscription</Link>
            ) : (
              <Link to="/buy-fms-trainer">buy more</Link>
            )}
            .
          </p>
        )}
      </div>
      <div className={layout.actions}>
        {covered > 0 && (
          <Button size="small" disabled={free === 0} onClick={() => onAssign(pool)}>
            Assign seats
          </Button>
        )}
        {renewable > 0 && !isInstructor && (
          <ButtonLink
            to={`/my/renew?product=${encodeURIComponent(product)}`}
            variant={covered > 0 ? 'secondary' : 'primary'}
            size="small"
          >
            Renew seats
          </ButtonLink>
        )}
        {pool.offlineActivation && covered > 0 && (
          <ButtonLink to="/my/offline" variant="secondary" size="small">
            Activate offline
          </ButtonLink>
        )}
        <ExportButton of={title} query={{ product }} />
        {assigned > 0 && (
          <Button
            variant="secondary"
            size="small"
            onClick={() =>
              onRelease({ of: title, seats: assigned, body: { product, fingerprint } })
            }
          >
            Release all
          </Button>
        )}
      </div>
    </Card>
  );
}
