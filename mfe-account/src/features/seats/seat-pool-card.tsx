import { Button, Card, Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import layout from '../../components/layout.module.css';
import { count } from '../../text/count';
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
  const { product, title, assigned, free } = pool;
  return (
    <Card as="li">
      <h2 className={layout.cardTitle}>{title}</h2>
      <div className={layout.tight}>
        <progress
          aria-hidden="true"
          className={styles.bar}
          value={assigned}
          max={assigned + free || 1}
        />
        <p>
          {assigned.toLocaleString('en')} of {count(assigned + free, 'seat')} assigned,{' '}
          {free.toLocaleString('en')} free
        </p>
        {free === 0 && (
          <p className={layout.note}>
            For another student, release a seat or{' '}
            <Link to="/subscriptions">add seats to your subscription</Link>.
          </p>
        )}
      </div>
      <div className={layout.actions}>
        <Button size="small" disabled={free === 0} onClick={() => onAssign(pool)}>
          Assign seats
        </Button>
        <ExportButton of={title} query={{ product }} />
        {assigned > 0 && (
          <Button
            variant="secondary"
            size="small"
            onClick={() => onRelease({ of: title, seats: assigned, body: { product } })}
          >
            Release all
          </Button>
        )}
      </div>
    </Card>
  );
}
