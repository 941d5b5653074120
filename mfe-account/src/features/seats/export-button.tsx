import { DownloadButton } from '@aerodeck/module-kit/data';
import type { SeatExportQuery } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';

export function ExportButton({ of, query }: { of: string; query: SeatExportQuery }): ReactNode {
  return (
    <DownloadButton
      of={of}
      fileName={`Seats of ${of}.csv`}
      load={(request, timeZone) =>
        request('GET /api/seats.csv', { query: { ...query, timeZone }, as: 'blob' })
      }
    />
  );
}
