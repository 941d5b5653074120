import { formatPrice } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';

const columns = [
  ['sales', 'Sales'],
  ['refunded', 'Refunded'],
  ['chargedBack', 'Charged back'],
  ['net', 'Net sales'],
] as const;

export const amountHeadings = columns.map(([, heading]) => heading);

/** The cells below `amountHeadings`, for one row or the sum of several. */
export function Amounts({ of }: { of: Record<(typeof columns)[number][0], number>[] }): ReactNode {
  return columns.map(([name, heading]) => (
    <td key={name} data-align="end" data-label={heading}>
      {formatPrice(of.reduce((sum, row) => sum + row[name], 0))}
    </td>
  ));
}
