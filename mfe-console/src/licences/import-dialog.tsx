import { ApiError } from '@aerodeck/module-kit/request';
import type { ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';
import { changesAnything, describeAdditions } from './import-preview';
import { sendFile, type Reading, type Report } from './send-file';

export interface CheckedFile {
  name: string;
  bytes: Blob;
  reading: Reading;
  report: Report;
}

export function ImportDialog(props: CheckedFile & DialogEnds): ReactNode {
  const { name, bytes, reading, report, onDone, onClose } = props;
  return (
    <ActionDialog
      title={`Import ${name}`}
      confirm="Import"
      withoutReason
      act={async (request) => {
        const done = await sendFile(request, bytes, reading, 'import');
        if (done.outcome !== 'refused') return done;
        const advice = 'The shop has changed, and nothing was imported. Check the file again.';
        throw new ApiError(409, advice, 'out-of-date');
      }}
      onDone={(done) =>
        onDone(
          changesAnything(done)
            ? `Imported ${describeAdditions(done)}.`
            : 'The shop has all of the file’s licences by now.',
        )
      }
      onClose={onClose}
    >
      <p>
        This adds {describeAdditions(report)}, all or none, and cannot be undone. The keys work at
        once. No mail is sent, and importing the file again adds nothing.
      </p>
      <p>A large file takes some minutes. Keep this page open.</p>
    </ActionDialog>
  );
}
