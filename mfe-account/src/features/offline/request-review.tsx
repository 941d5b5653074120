import { Failure, useChange } from '@aerodeck/module-kit/data';
import { Button, count, layout, Notice, saveFile } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { RequestFiles } from './read-files';
import { RequestTable, type Outcome } from './request-table';

interface RequestReviewProps {
  files: RequestFiles;
  /** The preview's, in the order of the files. */
  outcomes: Outcome[];
  onClose(): void;
}

function save({ name, content }: { name: string; content: string }): void {
  saveFile(new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))]), name);
}

export function RequestReview({ files, outcomes, onClose }: RequestReviewProps): ReactNode {
  const activate = useChange((request) => {
    const shown = files.map((file, index) => ({
      ...file,
      shown: outcomes[index]?.activation?.until ?? null,
    }));
    return request('POST /api/activations/offline/files', { body: { files: shown } });
  });
  const { data: done, isPending } = activate;
  const download = done?.download;
  const rows = done?.files ?? outcomes;
  const accepted = rows.filter(({ activation }) => activation).length;

  return (
    <>
      {download && (
        <Notice tone="success" title={`${count(download.tokens, 'token is', 'tokens are')} ready`}>
          {download.tokens > 1
            ? 'Download and unzip them, and open each in the trainer on its computer.'
            : 'Download it, and open it in the trainer on its computer.'}
        </Notice>
      )}
      {accepted < rows.length && (
        <Notice tone="danger">
          {count(rows.length - accepted, 'file gets', 'files get')} no token. The table says why.
        </Notice>
      )}
      <RequestTable outcomes={rows} isDone={Boolean(done)} />
      {!done && accepted > 0 && (
        <Notice tone="warning" title="This cannot be undone">
          Each device keeps its place on its seat until its token ends, also if you release or
          reassign the seat, or its key changes. Only our support can free it sooner.
        </Notice>
      )}
      <Failure error={activate.error} />
      <div className={layout.actions}>
        {download && (
          <Button onClick={() => save(download)}>
            Download {count(download.tokens, 'token file')}
          </Button>
        )}
        {!done && accepted > 0 && (
          <Button busy={isPending} onClick={() => activate.mutate()}>
            Activate from {count(accepted, 'file')}
          </Button>
        )}
        <Button variant="secondary" disabled={isPending} onClick={onClose}>
          Choose other files
        </Button>
      </div>
    </>
  );
}
