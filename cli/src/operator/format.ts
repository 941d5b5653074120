import type { OperatorLicence } from '@aerodeck/api';
import { formatEuros, formatTable } from '../output';

/** Rows under their field names. What customers typed cannot steer the terminal. */
export function formatRows(rows: readonly Record<string, unknown>[]): string {
  const headings = Object.keys(rows[0] ?? {}).map((name) =>
    name.replace(/[A-Z]/g, ' $&').toUpperCase(),
  );
  const cells = rows.map((row) =>
    Object.entries(row).map(([name, value]) => formatCell(name, value)),
  );
  return formatTable([headings, ...cells]);
}

function formatCell(name: string, value: unknown): string {
  if (name === 'total' && typeof value === 'number') return formatEuros(value);
  return String(value ?? '')
    .replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]+Z$/, '$1 $2')
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ');
}

export function formatLicences(licences: readonly OperatorLicence[]): string {
  return formatRows(
    licences.map(({ key, product, addOns, status, restriction, ...licence }) => ({
      key,
      product: [product, ...addOns].join(' + '),
      status: status === 'suspended' && !restriction ? 'suspended (chargeback)' : status,
      paidUntil: licence.paidUntil.slice(0, 10),
      renews: licence.renews ? 'yes' : 'no',
      devices: licence.devices,
      owner: licence.owner,
      holder: licence.holder,
    })),
  );
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
