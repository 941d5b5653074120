import type { CustomerData, Erasure } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { count } from './format';
import { sendChange, type ChangeOptions } from './send-change';

export async function exportData(email: string, options: JsonOption): Promise<void> {
  const path = '/api/admin/customers/export';
  const data = await callAdminApi<CustomerData>(readSettings(), path, { body: { email } });
  printData(options, data, () => JSON.stringify(data, null, 2));
}

export async function erase(
  email: string,
  options: ChangeOptions & { revokeLicences?: boolean },
): Promise<void> {
  const request = { email, revokeLicences: options.revokeLicences };
  const erasure = await sendChange<Erasure>('customers/erase', request, options);
  printData(options, erasure, ({ pseudonym, orders, licences, seatsReleased, left }) =>
    [
      `Erased ${email}, and released ${count(seatsReleased, 'seat')}.`,
      `Kept ${count(orders, 'order')} and ${count(licences, 'revoked licence')} under ${pseudonym}.`,
      'Now delete the user in Cognito, and ask Paddle to erase its customer.',
      ...left.cognitoUsers.map((sub) => `  Cognito user: ${sub}`),
      ...left.paddleCustomers.map((id) => `  Paddle customer: ${id}`),
    ].join('\n'),
  );
}
