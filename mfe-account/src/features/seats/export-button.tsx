import type { SeatExportQuery } from '@aerodeck/module-kit/domain';
import { Button, Dialog, VisuallyHidden, saveFile } from '@aerodeck/module-kit/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure } from '../../components/failure';
import { useRequest } from '../../customer/use-request';

export function ExportButton({ of, query }: { of: string; query: SeatExportQuery }): ReactNode {
  const request = useRequest();
  const download = useMutation({
    mutationFn: () => request('GET /api/seats.csv', { query: { ...query }, as: 'blob' }),
    onSuccess: (file) => saveFile(file, `Seats of ${of}.csv`),
  });
  return (
    <>
      <Button
        variant="secondary"
        size="small"
        busy={download.isPending}
        onClick={() => download.mutate()}
      >
        Export CSV<VisuallyHidden> of {of}</VisuallyHidden>
      </Button>
      {download.error && (
        <Dialog title="The export failed" onClose={download.reset}>
          <Failure error={download.error} onRetry={download.mutate} />
        </Dialog>
      )}
    </>
  );
}
