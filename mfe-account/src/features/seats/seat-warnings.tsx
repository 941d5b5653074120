import type { RosterPreview } from '@aerodeck/module-kit/domain';
import { count, formatLastDay, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

/** What is unusual about the seats that an assignment would give. */
export function SeatWarnings(preview: RosterPreview): ReactNode {
  const { seatsInUse, offlineDevices, seatsEnding, firstEndsAt } = preview;
  return (
    <>
      {seatsInUse > 0 && (
        <Notice tone="warning">
          This takes {count(seatsInUse, 'seat')} that someone has already activated on a device.
          Such a seat gets a new key, and its devices are cleared
          {offlineDevices && ', unless they were activated offline'}.
        </Notice>
      )}
      {offlineDevices && (
        <Notice tone="warning">
          {count(offlineDevices, 'place on these seats is', 'places on these seats are')} kept by
          offline activation, until the token ends. A student cannot activate a device of their own
          on a seat that has no place left.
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
