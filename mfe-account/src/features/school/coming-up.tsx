import type { SeatOverview } from '@aerodeck/module-kit/domain';
import { Card, count, formatDate, formatLastDay, layout, ShowMore } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { formatCourseDay } from '../courses/course-day';

const pageSize = 5;

export function ComingUp({ courses, terms }: Omit<SeatOverview, 'groups'>): ReactNode {
  const [shown, setShown] = useState(pageSize);
  const dates = [
    ...courses.map(({ className, seats, end }) => ({
      at: end.endsAt,
      what: `${className} ends on ${formatCourseDay(end)}`,
      detail: `${count(seats, 'seat comes', 'seats come')} back`,
    })),
    ...terms.map((term) => ({ at: term.at, what: describeTerm(term), detail: term.title })),
  ].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  const more = {
    hasNextPage: dates.length > shown,
    isFetchingNextPage: false,
    fetchNextPage: () => setShown(shown + pageSize),
  };
  return (
    <Card as="section" aria-label="Coming up">
      <h3 className={layout.cardTitle}>Coming up</h3>
      <ul className={layout.rows}>
        {dates.slice(0, shown).map(({ what, detail }, index) => (
          <li key={index}>
            <div>
              <strong>{what}</strong>
              <p className={layout.note}>{detail}</p>
            </div>
          </li>
        ))}
      </ul>
      <ShowMore query={more} what="dates" />
    </Card>
  );
}

function describeTerm({ next, seats, at }: SeatOverview['terms'][number]): string {
  if (next === 'end')
    return `${count(seats, 'seat runs', 'seats run')} out on ${formatLastDay(at)}`;
  if (next === 'renewal')
    return `${count(seats, 'seat renews', 'seats renew')} on ${formatDate(at)}`;
  return `The renewal of ${count(seats, 'seat')} is unpaid since ${formatDate(at)}`;
}
