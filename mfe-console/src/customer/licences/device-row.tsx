import { Notice } from '@aerodeck/module-kit/ui';
import { use, type ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { formatDay, formatEnd, formatTime } from '../../history/format-time';
import { Actions, PartRow } from '../../lists/rows';
import type { Licence } from '../customer';
import { Tell } from '../outcome';

export function DeviceRow({ device }: { device: Licence['devices'][number] }): ReactNode {
  const { id, name, activatedAt, lastSeenAt, offlineUntil, keptUntil } = device;
  const tell = use(Tell);
  return (
    <PartRow>
      <th scope="row" translate="no">
        {name}
      </th>
      <td colSpan={3}>
        {keptUntil
          ? `Activated offline, and keeps its place until ${formatEnd(keptUntil)}`
          : `Activated ${formatDay(activatedAt)}, last seen ${formatDay(lastSeenAt)}`}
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
              {keptUntil ? (
                <Notice tone="warning" title="It was activated offline">
                  Its token cannot be taken back, and works until {formatEnd(keptUntil)}. Unless the
                  computer is gone or wiped, the licence then runs on one device more.
                </Notice>
              ) : (
                <p>
                  It was last seen on {formatTime(lastSeenAt)}. If it still runs, it works offline
                  until {formatDay(offlineUntil)} at the latest.
                </p>
              )}
            </ActionDialog>
          )}
        </ActionButton>
      </Actions>
    </PartRow>
  );
}
