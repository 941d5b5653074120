import { Failure, useChange } from '@aerodeck/module-kit/data';
import type { AssignmentRequest } from '@aerodeck/module-kit/domain';
import { ApiError } from '@aerodeck/module-kit/request';
import { Button, count, Dialog, layout, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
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
  const [className, setClassName] = useState('');

  const preview = useRosterPreview(product, file ?? text);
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
      { product, students, className: className.trim() || undefined, shown },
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
        disabled={students ? !fits || !preview.isCurrent : !file && !text.trim()}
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
        <RosterReview
          preview={reviewed}
          isFile={Boolean(file)}
          choices={preview.choices}
          onChoose={preview.read}
        />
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
            hint="Lets you find and release these seats together."
            maxLength={100}
            value={className}
            onChange={({ target }) => setClassName(target.value)}
          />
        </>
      )}
      <Failure error={preview.error} onRetry={preview.data && preview.read} />
      <Failure error={assign.error} />
    </Dialog>
  );
}
