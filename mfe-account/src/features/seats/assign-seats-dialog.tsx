import { Failure, useChange } from '@aerodeck/module-kit/data';
import type { AssignmentRequest } from '@aerodeck/module-kit/domain';
import { ApiError } from '@aerodeck/module-kit/request';
import { Button, count, Dialog, layout, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { ClassNotice, endsOtherwise, endToGive } from '../courses/class-notice';
import { ownTimeZone } from '../courses/course-day';
import { askedEnd, LastDayFields, type TypedEnd } from '../courses/last-day-fields';
import { describeAssignment } from './describe-assignment';
import { RosterFields } from './roster-fields';
import { RosterReview } from './roster-review';
import type { SeatPool } from './seat-pool';
import { useRosterPreview } from './use-roster-preview';

interface AssignSeatsDialogProps {
  pool: SeatPool;
  onChanged(outcome: string): void;
  onClose(): void;
}

export function AssignSeatsDialog({ pool, onChanged, onClose }: AssignSeatsDialogProps): ReactNode {
  const { product } = pool;
  const [text, setText] = useState('');
  const [file, setFile] = useState<File>();
  const [typedClass, setClassName] = useState('');
  const [typedEnd, setEnd] = useState<TypedEnd>({ lastDay: '', timeZone: ownTimeZone() });
  const className = typedClass.trim() || undefined;
  const asked = className ? askedEnd(typedEnd) : undefined;

  const preview = useRosterPreview({ product, className, end: asked }, file ?? text);
  const reviewed = preview.data;
  const assign = useChange(
    (send, body: AssignmentRequest) => send('POST /api/seat-assignments', { body }),
    (assignment) => {
      onChanged(describeAssignment(assignment));
      onClose();
    },
  );

  const students = reviewed?.students;
  const fits = students && students.length > 0 && students.length <= (reviewed?.freeSeats ?? 0);
  const joining = { joins: reviewed?.joins, asked };
  const canAssign = fits && preview.isCurrent && !endsOtherwise(joining);
  const canPreview = (file ?? text.trim()) && !(className && typedEnd.isUnfinished);
  function goBack(): void {
    if (!students) onClose();
    preview.close();
    assign.reset();
  }
  function goOn(): void {
    if (!reviewed) return preview.read();
    const { students, seatsInUse, seatsEnding } = reviewed;
    const shown = { seatsInUse, seatsEnding };
    assign.mutate(
      { product, students, className, end: endToGive(joining), shown },
      { onError: (error) => error instanceof ApiError && error.status === 409 && preview.read() },
    );
  }

  const actions = (
    <>
      <Button
        variant="secondary"
        disabled={assign.isPending || (reviewed && preview.isPending)}
        onClick={goBack}
      >
        Go back
      </Button>
      <Button
        busy={preview.isPending || assign.isPending}
        disabled={students ? !canAssign : !canPreview}
        onClick={goOn}
      >
        {students ? `Assign ${count(students.length, 'seat')}` : 'Preview'}
      </Button>
    </>
  );

  return (
    <Dialog title="Assign seats" actions={actions} onClose={onClose}>
      <p className={layout.note}>
        {pool.title}: {count(reviewed?.freeSeats ?? pool.free, 'seat')} free
      </p>
      {reviewed ? (
        <>
          <ClassNotice {...joining} />
          <RosterReview
            preview={reviewed}
            isFile={Boolean(file)}
            choices={preview.choices}
            onChoose={preview.read}
          />
        </>
      ) : (
        <>
          <RosterFields
            text={text}
            file={file}
            onText={(next) => {
              setText(next);
              preview.reset();
            }}
            onFile={(next) => {
              setFile(next);
              preview.reset();
            }}
          />
          <TextField
            label="Class name (optional)"
            hint="Lets you find and release these seats together, and give them a last day."
            maxLength={100}
            value={typedClass}
            onChange={({ target }) => {
              setClassName(target.value);
              preview.close();
            }}
          />
          {className && (
            <LastDayFields
              label="Last day (optional)"
              hint="After it, the seats come back by themselves."
              value={typedEnd}
              onChange={(next) => {
                setEnd(next);
                preview.close();
              }}
            />
          )}
        </>
      )}
      <Failure error={preview.error} onRetry={preview.data && preview.read} />
      <Failure error={assign.error} />
    </Dialog>
  );
}
