import type { RosterPreview } from '@aerodeck/module-kit/domain';
import { count, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { describeClassEnd, formatCourseDay, type AskedEnd } from './course-day';

interface Joining {
  joins: RosterPreview['joins'];
  asked: AskedEnd | undefined;
}

/** The end that an assignment's students get: that of the class, if it has students already. */
export function endToGive({ joins, asked }: Joining): AskedEnd | null {
  if (!joins) return asked ?? null;
  const { end, shareEnd } = joins;
  return end && shareEnd ? { lastDay: end.lastDay, timeZone: end.timeZone } : null;
}

export function endsOtherwise(joining: Joining): boolean {
  return Boolean(joining.asked) && joining.asked?.lastDay !== endToGive(joining)?.lastDay;
}

/** Says which class the students join, and when they lose their seats. */
export function ClassNotice(joining: Joining): ReactNode {
  const { joins } = joining;
  const end = endToGive(joining);
  if (joins && endsOtherwise(joining)) {
    return (
      <Notice tone="danger" title={`${joins.name} has students already`}>
        {describeClassEnd(joins)}. Go back and name another class, or clear the date to join this
        one. You can change its last day under Classes.
      </Notice>
    );
  }
  if (!joins && !end) return null;
  return (
    <p>
      {joins && `They join ${joins.name}, which has ${count(joins.seats, 'seat')}. `}
      {end
        ? `Their last day is ${formatCourseDay(end)}. After it, the seats come back by themselves.`
        : 'They have no last day.'}
    </p>
  );
}
