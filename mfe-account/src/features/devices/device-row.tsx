import { Failure, useChange } from '@aerodeck/module-kit/data';
import type { Device } from '@aerodeck/module-kit/domain';
import {
  Button,
  formatDate,
  formatLastDay,
  layout,
  Notice,
  VisuallyHidden,
} from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

interface DeviceRowProps {
  licenceId: string;
  device: Device;
  /** False once the latest list lacks it. */
  isActivated: boolean;
  onFree(): void;
}

export function DeviceRow({
  licenceId: id,
  device,
  isActivated,
  onFree,
}: DeviceRowProps): ReactNode {
  const free = useChange((request) => {
    onFree();
    return request('DELETE /api/licences/{id}/devices/{deviceId}', {
      params: { id, deviceId: device.id },
    });
  });
  if (free.data?.freed) {
    return (
      <li>
        <Notice tone="success">
          {device.name} is freed. If it stays offline, it can run until{' '}
          {formatLastDay(free.data.freed.offlineUntil)}.
        </Notice>
      </li>
    );
  }
  if (free.isSuccess || (!isActivated && !free.isPending)) {
    return (
      <li>
        <Notice tone="neutral">
          The activation of {device.name} on {formatDate(device.activatedAt)} has already ended.
        </Notice>
      </li>
    );
  }
  if (device.keptUntil) {
    return (
      <li>
        <div>
          <strong>{device.name}</strong>
          <p className={layout.note}>
            Activated offline. It keeps its place until {formatLastDay(device.keptUntil)}, and only
            our support can free it sooner.
          </p>
        </div>
      </li>
    );
  }
  return (
    <li>
      <div>
        <strong>{device.name}</strong>
        <p className={layout.note}>Activated on {formatDate(device.activatedAt)}</p>
        <p className={layout.note}>Last seen on {formatDate(device.lastSeenAt)}</p>
      </div>
      <Button variant="secondary" size="small" busy={free.isPending} onClick={() => free.mutate()}>
        Free<VisuallyHidden> {device.name}</VisuallyHidden>
      </Button>
      <Failure error={free.error} />
    </li>
  );
}
