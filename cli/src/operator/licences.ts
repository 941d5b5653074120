import type { LicenceChange, Resending } from '@aerodeck/api';
import { printData } from '../output';
import { count, formatLicences } from './format';
import { sendChange, type ChangeOptions } from './send-change';

interface TermOptions extends ChangeOptions {
  days?: number;
  until?: string;
}

const outcomes = {
  issue: 'Issued',
  extend: 'Extended',
  suspend: 'Suspended',
  restore: 'Restored',
  revoke: 'Revoked',
};

export async function resend(reference: string, options: ChangeOptions): Promise<void> {
  const resending = await sendChange<Resending>('licences/resend', { reference }, options);
  printData(options, resending, ({ mails }) =>
    mails.map(({ to, keys }) => `Sending ${count(keys, 'key')} to ${to}.`).join('\n'),
  );
}

export function issue(
  email: string,
  product: string,
  options: TermOptions & { quantity: number; addOn?: string[] },
): Promise<void> {
  return run(
    'issue',
    { email, product, quantity: options.quantity, addOns: options.addOn },
    options,
  );
}

export function change(
  action: Exclude<keyof typeof outcomes, 'issue'>,
  keys: string[],
  options: TermOptions & { order?: string },
): Promise<void> {
  return run(action, { keys: keys.length > 0 ? keys : undefined, orderId: options.order }, options);
}

async function run(
  action: keyof typeof outcomes,
  request: object,
  options: TermOptions,
): Promise<void> {
  const { days, until } = options;
  const result = await sendChange<LicenceChange>(
    `licences/${action}`,
    { ...request, days, until },
    options,
  );
  printData(options, result, ({ changed, licences }) => {
    const outcome =
      changed > 0 ? `${outcomes[action]} ${count(changed, 'licence')}.` : 'Nothing had to change.';
    return `${formatLicences(licences)}\n${outcome}`;
  });
}
