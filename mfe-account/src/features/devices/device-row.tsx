import type { Device } from '@aerodeck/module-kit/domain';
import { Button, formatDate, formatLastDay, Notice, VisuallyHidden } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Failure } from '../../components/failure';
import layout from '../../components/layout.module.css';
import { useChange } from '../../customer/use-change';

interface DeviceRowProps {
  licenceId: string;
  device: Device;
  onFree(): void;
}

export function DeviceRow({ licenceId: id, device, onFree }: DeviceRowProps): ReactNode {
  const free = useChange((request) => {
    onFree();
    return request('DELETE /api/licences/{id}/devices/{deviceId}', {
      params: { id, deviceId: device.id },
    });
  });
  if (free.isSuccess) {
    return (
      <li>
        <Notice tone="success">
          {device.name} is freed. If it stays offline, it can run until{' '}
          {formatLastDay(device.offlineUntil)}.
        </Notice>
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
