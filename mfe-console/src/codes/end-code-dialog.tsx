import type { ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';

export function EndCodeDialog({ code, onDone, onClose }: { code: string } & DialogEnds): ReactNode {
  return (
    <ActionDialog
      title={`End ${code}`}
      confirm="End code"
      variant="danger"
      act={(request, reason) =>
        request('POST /api/admin/codes/{code}/end', { params: { code }, body: { reason } })
      }
      onDone={() => onDone(`The code ${code} is ended.`)}
      onClose={onClose}
    >
      <p>
        Buyers are told at once that it has expired. Orders that were placed with it keep their
        price, also those that are not paid yet.
      </p>
      <p>This cannot be undone, and no other code can have its name.</p>
    </ActionDialog>
  );
}
