import type { Device, DeviceList } from '@aerodeck/shared-domain';
import { Button, Notice, VisuallyHidden } from '@aerodeck/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure } from '../../components/failure';
import layout from '../../components/layout.module.css';
import { Loaded } from '../../components/loaded';
import { useChange } from '../../customer/use-change';
import { useRequest } from '../../customer/use-request';
import { formatDate } from '../../text/format-date';

export function Devices({ licenceId: id }: { licenceId: string }): ReactNode {
  const request = useRequest();
  const query = useQuery({
    queryKey: ['devices', id],
    queryFn: ({ signal }) =>
      request<DeviceList>('GET /api/licences/{id}/devices', { params: { id }, signal }),
  });
  const free = useChange((send, device: Device) =>
    send('DELETE /api/licences/{id}/devices/{deviceId}', { params: { id, deviceId: device.id } }),
  );

  const row = (device: Device): ReactNode => (
    <li key={device.id}>
      <div>
        <strong>{device.name}</strong>
        <p className={layout.note}>Activated on {formatDate(device.activatedAt)}</p>
        <p className={layout.note}>Last seen on {formatDate(device.lastSeenAt)}</p>
      </div>
      <Button
        variant="secondary"
        size="small"
        busy={free.isPending && free.variables === device}
        onClick={() => free.mutate(device)}
      >
        Free<VisuallyHidden> {device.name}</VisuallyHidden>
      </Button>
    </li>
  );

  return (
    <>
      <Loaded query={query} what="the devices">
        {({ devices }) =>
          devices.length === 0 ? (
            <p className={layout.note}>
              No device uses it. Enter the key in the program to activate one.
            </p>
          ) : (
            <>
              <p className={layout.note}>
                Free a device to make room for another; you do not need to have it with you. Its
                program stops at its next licence check, until the key is entered again.
              </p>
              <ul className={layout.rows}>{devices.map(row)}</ul>
            </>
          )
        }
      </Loaded>
      {free.isSuccess && (
        <Notice tone="success">
          {free.variables.name} is freed. If it stays offline, it can run until{' '}
          {formatDate(free.variables.offlineUntil)}.
        </Notice>
      )}
      <Failure error={free.error} />
    </>
  );
}
