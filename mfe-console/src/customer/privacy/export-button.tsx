import { saveFile } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';

export function ExportButton({ id, email }: { id: string; email: string }): ReactNode {
  return (
    <ActionButton label="Export data">
      {(close) => (
        <ActionDialog
          title="Export this customer’s data"
          confirm="Download"
          withoutReason
          act={(request) => request('POST /api/admin/customers/export', { body: { email } })}
          onDone={(data) =>
            saveFile(
              new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }),
              `customer-${id.slice(0, 8)}.json`,
            )
          }
          onClose={close}
        >
          <p>
            The file has all that the shop stores about them, also their keys. Send it only to their
            own address. The audit log notes the export.
          </p>
        </ActionDialog>
      )}
    </ActionButton>
  );
}
