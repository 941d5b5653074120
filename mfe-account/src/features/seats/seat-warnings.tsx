import type { RosterPreview } from '@aerodeck/module-kit/domain';
import { count, formatLastDay, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

/** What is unusual about the seats that an assignment would give. */
export function SeatWarnings({ seatsInUse, seatsEnding, firstEndsAt }: RosterPreview): ReactNode {
  return (
    <>
      {seatsInUse > 0 && (
        <Notice tone="warning">
          This takes {count(seatsInUse, 'seat')} that someone has already activated on a device.
          Such a seat gets a new key, and its devices are cleared.
        </Notice>
      )}
      {firstEndsAt && (
        <Notice tone="warning">
          This takes {count(seatsEnding, 'seat')} that will end{seatsEnding > 1 && ', the first'} on{' '}
          {formatLastDay(firstEndsAt)}.
        </Notice>
      )}
    </>
  );
}
