import type { AssignmentRequest } from '@aerodeck/module-kit/domain';
import { Button, Dialog, TextField } from '@aerodeck/module-kit/ui';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Failure } from '../../components/failure';
import layout from '../../components/layout.module.css';
import { useChange } from '../../customer/use-change';
import { useRequest } from '../../customer/use-request';
import { count } from '../../text/count';
import { readRoster } from './read-roster';
import { RosterFields } from './roster-fields';
import { RosterReview } from './roster-review';
import type { SeatPool } from './seat-pool';

interface AssignSeatsDialogProps {
  pool: SeatPool;
  onChanged(outcome: string): void;
  onClose(): void;
}

export function AssignSeatsDialog({ pool, onChanged, onClose }: AssignSeatsDialogProps): ReactNode {
  const { product } = pool;
  const request = useRequest();
  const [text, setText] = useState('');
  const [file, setFile] = useState<File>();
  const [className, setClassName] = useState('');

  const preview = useMutation({
    mutationFn: async () =>
      request('POST /api/seat-assignments/preview', {
        body: { product, roster: await readRoster(file ?? text) },
      }),
  });
  const assign = useChange(
    (send, body: AssignmentRequest) => send('POST /api/seat-assignments', { body }),
    ({ assigned }) => {
      onChanged(`${count(assigned, 'seat')} assigned. Each holder gets their key by e-mail.`);
      onClose();
    },
  );

  const students = preview.data?.students;
  const fits = students && students.length > 0 && students.length <= (preview.data?.freeSeats ?? 0);
  function goBack(): void {
    if (!students) onClose();
    preview.reset();
    assign.reset();
  }
  function goOn(): void {
    if (!students) preview.mutate();
    else assign.mutate({ product, students, className: className.trim() || undefined });
  }

  const actions = (
    <>
      <Button variant="secondary" disabled={assign.isPending} onClick={goBack}>
        Go back
      </Button>
      <Button
        busy={preview.isPending || assign.isPending}
        disabled={students ? !fits : !file && !text.trim()}
        onClick={goOn}
      >
        {students ? `Assign ${count(students.length, 'seat')}` : 'Preview'}
      </Button>
    </>
  );

  return (
    <Dialog title="Assign seats" actions={actions} onClose={onClose}>
      <p className={layout.note}>
        {pool.title}: {count(preview.data?.freeSeats ?? pool.free, 'seat')} free
      </p>
      {preview.data ? (
        <RosterReview preview={preview.data} />
      ) : (
        <>
          <RosterFields text={text} file={file} onText={setText} onFile={setFile} />
          <TextField
            label="Class name (optional)"
            hint="Lets you find and release these seats together."
            maxLength={100}
            value={className}
            onChange={({ target }) => setClassName(target.value)}
          />
        </>
      )}
      <Failure error={preview.error ?? assign.error} />
    </Dialog>
  );
}
