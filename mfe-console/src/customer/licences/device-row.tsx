import { use, type ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { formatDay, formatTime } from '../../history/format-time';
import { Actions, PartRow } from '../../lists/rows';
import type { Licence } from '../customer';
import { Tell } from '../outcome';

export function DeviceRow({ device }: { device: Licence['devices'][number] }): ReactNode {
  const { id, name, activatedAt, lastSeenAt, offlineUntil } = device;
  const tell = use(Tell);
  return (
    <PartRow>
      <th scope="row" translate="no">
        {name}
      </th>
      <td colSpan={3}>
        Activated {formatDay(activatedAt)}, last seen {formatDay(lastSeenAt)}
      </td>
      <Actions>
        <ActionButton label="Free" about={name}>
          {(close) => (
            <ActionDialog
              title={`Free ${name}`}
              confirm="Free device"
              act={(request, reason) =>
                request('POST /api/admin/devices/free', { body: { id, reason } })
              }
              onDone={({ freed }) =>
                tell(freed ? `${name} is freed. Another can be activated.` : 'It was free already.')
              }
              onClose={close}
            >
              <p>Its place goes back to the licence, so that another device can be activated.</p>
              <p>
                It was last seen on {formatTime(lastSeenAt)}. If it still runs, it works offline
                until {formatDay(offlineUntil)} at the latest.
              </p>
            </ActionDialog>
          )}
        </ActionButton>
      </Actions>
    </PartRow>
  );
}
