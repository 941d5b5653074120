import type { Device } from '@aerodeck/shared-domain';
import { callAdminApi } from '../admin-api';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { formatRows } from './format';
import { sendChange, type ChangeOptions } from './send-change';

export async function list(key: string, options: JsonOption): Promise<void> {
  const { devices } = await callAdminApi<{ devices: Device[] }>(
    readSettings(),
    '/api/admin/licences/devices',
    { body: { key } },
  );
  printData(options, devices, () => (devices.length > 0 ? formatRows(devices) : 'No devices.'));
}

export async function free(id: string, options: ChangeOptions): Promise<void> {
  const answer = await sendChange<{ freed: boolean }>('devices/free', { id }, options);
  if (!answer.freed) throw new Error(`No device has the id ${id}. It may have been freed already.`);
  printData(options, answer, () => 'Its place is free. The token that it has works until it ends.');
}
