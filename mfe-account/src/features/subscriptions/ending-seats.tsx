import { count, formatLastDay, layout, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Lines } from '../../components/lines';
import { holderOf, type SeatChoice } from './describe-seat-choice';

/** Which seats a lower count ends, and whose they are. */
export function EndingSeats({ seats }: { seats: SeatChoice[] }): ReactNode {
  const days = new Set(
    seats
      .map(({ paidUntil }) => paidUntil)
      .sort()
      .map(formatLastDay),
  );
  const held = seats.filter(({ holder }) => holder);
  const used = seats.filter(({ holder, deviceCount }) => !holder && deviceCount > 0);
  return (
    <>
      <p className={layout.note}>
        {count(seats.length, 'seat')} will work until {[...days].join(' or ')} and then end; nothing
        is refunded.{' '}
        {held.length > 0 ? 'We tell each student by e-mail.' : 'No student loses a seat.'}
      </p>
      <Lines
        title={`${count(held.length, 'student')} will lose their seat`}
        lines={held.map(holderOf)}
      />
      {used.length > 0 && (
        <Notice tone="warning">
          This ends {count(used.length, 'unassigned seat')} that someone has activated on a device.
        </Notice>
      )}
    </>
  );
}
