import { useChosenAccountId } from '@aerodeck/module-kit/account';
import { Failure } from '@aerodeck/module-kit/data';
import type { HeldSeat } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Card, Facts, formatLastDay, layout, LicenceKey, ShowMore } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { formatCourseDay } from '../courses/course-day';
import { DevicesButton } from '../devices/devices-button';
import { usageFacts } from '../licences/describe-use';
import { LicenceHeading } from '../licences/licence-heading';
import { VersionsButton } from '../versions/versions-button';
import { useHeldSeats } from './use-held-seats';

/** The seats that others have assigned to the customer. Most have none, and see nothing. */
export function HeldSeats(): ReactNode {
  return useChosenAccountId() ? null : <OwnHeldSeats />;
}

function OwnHeldSeats(): ReactNode {
  const query = useHeldSeats();
  return (
    <>
      <Failure
        error={query.error}
        title="We could not load the seats assigned to you"
        onRetry={query.refetch}
      />
      {query.data && query.data.length > 0 && (
        <section aria-label="Assigned to you" className={layout.stack}>
          <h2>Assigned to you</h2>
          <ul className={layout.list}>
            {query.data.map((seat) => (
              <HeldSeatCard key={seat.id} seat={seat} />
            ))}
          </ul>
          <ShowMore query={query} what="seats" />
        </section>
      )}
    </>
  );
}

function HeldSeatCard({ seat }: { seat: HeldSeat }): ReactNode {
  const { courseEnd, validUntil } = seat;
  const endsWithCourse = courseEnd?.endsAt === validUntil;
  return (
    <Card as="li">
      <LicenceHeading as="h3" licence={seat} />
      <LicenceKey value={seat.key} download={seat.download} />
      <Facts
        facts={{
          [seat.status === 'expired' ? 'Ended on' : 'Valid until']:
            seat.status !== 'revoked' && !endsWithCourse && formatLastDay(validUntil),
          ...usageFacts(seat),
          'Assigned by': displayAddress(seat.assignedBy),
          Class: seat.className,
          'Last day of the course': courseEnd && formatCourseDay(courseEnd),
        }}
      />
      {courseEnd && seat.status === 'active' && (
        <p className={layout.note}>
          After the course, the seat goes back and this key stops working.
        </p>
      )}
      <div className={layout.actions}>
        <VersionsButton licence={seat} />
        <DevicesButton licence={seat} />
      </div>
    </Card>
  );
}
