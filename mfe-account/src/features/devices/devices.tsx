import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import type { Device } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { layout } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { DeviceRow } from './device-row';

export function Devices({ licenceId: id }: { licenceId: string }): ReactNode {
  const request = useRequest();
  const query = useQuery({
    queryKey: ['devices', id],
    queryFn: ({ signal }) => request('GET /api/licences/{id}/devices', { params: { id }, signal }),
    gcTime: 0,
  });
  // A freed device keeps its row. Otherwise the next one's button would move under the pointer,
  // and a double click would free both.
  const [kept, keep] = useState<Device[]>([]);

  return (
    <Loaded query={query} what="the devices">
      {({ devices, holder }) => {
        // A map keeps the place of a key that is set again.
        const rows = [...new Map([...kept, ...devices].map((one) => [one.id, one])).values()];
        if (rows.length === 0) {
          return (
            <p className={layout.note}>
              No device uses it. Enter the key in the program to activate one.
            </p>
          );
        }
        return (
          <>
            {holder && (
              <p>
                This seat is held by <strong translate="no">{displayAddress(holder)}</strong>.
              </p>
            )}
            {rows.some(({ keptUntil }) => !keptUntil) && (
              <p className={layout.note}>
                Free a device to make room for another; you do not need to have it with you. Its
                program stops at its next licence check, until the key is entered again.
              </p>
            )}
            <ul className={layout.rows}>
              {rows.map((device) => (
                <DeviceRow
                  key={device.id}
                  licenceId={id}
                  device={device}
                  isActivated={devices.includes(device)}
                  onFree={() => keep(rows)}
                />
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}
