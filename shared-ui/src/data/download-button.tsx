import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../button';
import { Dialog } from '../dialog';
import { saveFile } from '../save-file';
import { VisuallyHidden } from '../visually-hidden';
import { useRequest, type SignedRequest } from './use-request';
import { Failure } from './failure';

interface DownloadButtonProps {
  /** Completes "Export CSV of …". */
  of: string;
  /** CSV, unless given. */
  format?: string;
  fileName: string;
  /** The reader's zone makes the file's days the same as the page's. */
  load(request: SignedRequest, timeZone: string): Promise<Blob>;
}

export function DownloadButton(props: DownloadButtonProps): ReactNode {
  const { of, format = 'CSV', fileName, load } = props;
  const request = useRequest();
  const download = useMutation({
    mutationFn: () => load(request, Intl.DateTimeFormat().resolvedOptions().timeZone),
    onSuccess: (file) => saveFile(file, fileName),
  });
  return (
    <>
      <Button
        variant="secondary"
        size="small"
        busy={download.isPending}
        onClick={() => download.mutate()}
      >
        {`Export ${format}`}
        <VisuallyHidden> of {of}</VisuallyHidden>
      </Button>
      {download.error && (
        <Dialog title="The export failed" onClose={download.reset}>
          <Failure error={download.error} onRetry={download.mutate} />
        </Dialog>
      )}
    </>
  );
}
