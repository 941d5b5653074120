import type { RosterPreview } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Link, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Lines } from '../../components/lines';
import { count } from '../../text/count';
import { SeatWarnings } from './seat-warnings';

const reasons = {
  invalid: 'not an e-mail address',
  duplicate: 'listed before',
  'has-seat': 'has a seat already',
};

export function RosterReview({ preview }: { preview: RosterPreview }): ReactNode {
  const { students, skipped, freeSeats } = preview;
  const missing = students.length - freeSeats;
  return (
    <>
      {missing > 0 ? (
        <Notice tone="danger" title={`You need ${count(missing, 'more seat')}`}>
          Shorten the list, release seats, or{' '}
          <Link to="/subscriptions">add seats to your subscription</Link>.
        </Notice>
      ) : students.length === 0 ? (
        <Notice tone="warning">Nobody on this list needs a seat. Go back to check it.</Notice>
      ) : (
        <Notice>
          Each student is e-mailed a key, and can sign in to see that seat but none of your billing.
        </Notice>
      )}
      <Lines
        title={count(students.length, 'student')}
        lines={students.map(({ name, email }) =>
          [name, displayAddress(email)].filter(Boolean).join(' · '),
        )}
      />
      <Lines
        title={`${count(skipped.length, 'row')} left out`}
        lines={skipped.map(({ row, text, reason }) => `Row ${row}: ${text} (${reasons[reason]})`)}
      />
      <SeatWarnings {...preview} />
    </>
  );
}
