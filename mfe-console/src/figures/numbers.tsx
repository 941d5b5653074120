import { formatPrice } from '@aerodeck/module-kit/domain';
import { Table, VisuallyHidden } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import styles from './figures.module.css';

export interface NumbersProps {
  label: string;
  headings: [rows: string, ...amounts: string[]];
  rows: [name: string, ...cents: number[]][];
  total?: number[];
}

/** A chart's numbers. They are rendered when asked for, as there may be hundreds of rows. */
export function Numbers({ label, headings, rows, total }: NumbersProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [first, ...columns] = headings;
  const row = (name: string, amounts: number[], key?: number): ReactNode => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {amounts.map((cents, index) => (
        <td key={index} data-align="end" data-label={columns[index]}>
          {formatPrice(cents)}
        </td>
      ))}
    </tr>
  );
  return (
    <details
      className={styles.numbers}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        Table<VisuallyHidden> of {label.toLowerCase()}</VisuallyHidden>
      </summary>
      {isOpen && (
        <Table dense wraps={columns.length > 1} aria-label={label}>
          <thead>
            <tr>
              <th scope="col">{first}</th>
              {columns.map((heading) => (
                <th key={heading} scope="col" data-align="end">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map(([name, ...amounts], index) => row(name, amounts, index))}</tbody>
          {total && <tfoot>{row('Total', total)}</tfoot>}
        </Table>
      )}
    </details>
  );
}
