import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import type { LicenceSummary } from '@aerodeck/module-kit/domain';
import { count, layout } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { KeptPlaces } from '../offline/kept-places';
import { describeClassEnd, formatCourseDay, ownTimeZone } from './course-day';
import { askedEnd, LastDayFields, type TypedEnd } from './last-day-fields';

export type Class = LicenceSummary['classes'][number];

interface LastDayDialogProps {
  /** As it was at the click. */
  of: Class;
  onChanged(outcome: string): void;
  onClose(): void;
}

export function LastDayDialog({ of, onChanged, onClose }: LastDayDialogProps): ReactNode {
  const { name, seats, fingerprint, end: former, shareEnd } = of;
  const [typed, setTyped] = useState<TypedEnd>({
    lastDay: former?.lastDay ?? '',
    timeZone: former?.timeZone ?? ownTimeZone(),
  });
  const end = askedEnd(typed) ?? null;
  const shown = { fingerprint, endsAt: former?.endsAt ?? null };
  const change = useChange(
    (request) => request('POST /api/course-ends', { body: { className: name, end, shown } }),
    ({ told }) => {
      const now = end ? `ends on ${formatCourseDay(end)}` : 'has no last day';
      const mail = told > 0 ? ` ${count(told, 'student is', 'students are')} told by e-mail.` : '';
      onChanged(`${name} ${now}.${mail}`);
      onClose();
    },
  );
  const isSame = shareEnd && end?.lastDay === former?.lastDay && end?.timeZone === former?.timeZone;
  const removes = Boolean(former) && !end && !typed.isUnfinished;
  return (
    <ConfirmDialog
      title="Last day of the course"
      confirm={removes ? 'Remove last day' : 'Set last day'}
      ready={!isSame && !typed.isUnfinished}
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <div>
        <strong>{name}</strong>
        <p className={layout.note}>
          {count(seats, 'seat')} · {describeClassEnd(of)}
        </p>
      </div>
      <LastDayFields
        label="Last day"
        hint={former ? 'Clear the date to remove it.' : undefined}
        value={typed}
        onChange={setTyped}
      />
      {removes ? (
        <p>The students are told by e-mail, and keep their seats until you release them.</p>
      ) : (
        <ul className={layout.bullets}>
          <li>The students are told by e-mail now, and reminded a week before.</li>
          <li>
            After {end ? formatCourseDay(end) : 'that day'} the seats are released: they get new
            keys, and you can assign them again. Their billing does not change.
          </li>
          <li>A device learns of the day at its next licence check.</li>
          <KeptPlaces />
        </ul>
      )}
    </ConfirmDialog>
  );
}
