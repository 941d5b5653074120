import type { RosterPreview } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { count, Link, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useIsInstructor } from '../accounts/use-accounts';
import { Lines } from '../../components/lines';
import { RosterColumnFields } from './roster-column-fields';
import { RosterFileFields, type ReadingProps } from './roster-file-fields';
import { SeatWarnings } from './seat-warnings';

const reasons = {
  invalid: 'not an e-mail address',
  duplicate: 'listed before',
  'has-seat': 'has a seat already',
};

interface RosterReviewProps extends Omit<ReadingProps, 'reading'> {
  preview: RosterPreview;
  isFile: boolean;
}

export function RosterReview({ preview, isFile, ...choosing }: RosterReviewProps): ReactNode {
  const { students, skipped, flagged, question, reading, freeSeats } = preview;
  const isInstructor = useIsInstructor();
  const missing = students.length - freeSeats;
  return (
    <>
      {question ? (
        <Notice tone="warning">{question}</Notice>
      ) : missing > 0 ? (
        <Notice tone="danger" title={`You need ${count(missing, 'more seat')}`}>
          Shorten the list, release seats, or{' '}
          {isInstructor ? (
            'ask an admin for more'
          ) : (
            <Link to="/subscriptions">add seats to your subscription</Link>
          )}
          .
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
        title={`${count(flagged.length, 'row')} to check`}
        lines={flagged.map(({ row, text, note }) => `Row ${row}: ${text} (included, but ${note})`)}
      />
      <Lines
        title={`${count(skipped.length, 'row')} left out`}
        lines={skipped.map(
          ({ row, text, reason, note }) => `Row ${row}: ${text} (${note ?? reasons[reason]})`,
        )}
      />
      {isFile && <RosterFileFields reading={reading} {...choosing} />}
      <RosterColumnFields reading={reading} {...choosing} />
      <SeatWarnings {...preview} />
    </>
  );
}
