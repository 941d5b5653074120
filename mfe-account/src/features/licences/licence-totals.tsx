import type { LicenceSummary } from '@aerodeck/module-kit/domain';
import { Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './tables.module.css';

type Product = LicenceSummary['products'][number];

const columns: [label: string, count: (product: Product) => number, always?: true][] = [
  ['Licences', ({ count }) => count, true],
  ['Active', ({ covered }) => covered, true],
  ['Expired', ({ kind, lapsed }) => (kind === 'trainer' ? lapsed : 0)],
  ['Support ended', ({ kind, lapsed }) => (kind === 'suite' ? lapsed : 0)],
  ['Suspended or revoked', ({ count, covered, lapsed }) => count - covered - lapsed],
  ['Renewing', ({ renewing }) => renewing, true],
  ['Assigned', ({ assigned }) => assigned],
];

/** How many licences of each product there are. A column of zeros is left out. */
export function LicenceTotals({ products }: { products: Product[] }): ReactNode {
  const shown = columns.filter(([, count, always]) => always ?? products.some(count));
  const row = (title: string, of: Product[], key = title): ReactNode => (
    <tr key={key}>
      <th scope="row">{title}</th>
      {shown.map(([label, count]) => {
        const total = of.reduce((sum, product) => sum + count(product), 0);
        return (
          <td key={label} data-label={label} className={total ? undefined : styles.zero}>
            {total.toLocaleString('en')}
          </td>
        );
      })}
    </tr>
  );
  return (
    <Table aria-label="Totals" className={styles.totals}>
      <thead>
        <tr>
          <th scope="col">Product</th>
          {shown.map(([label]) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{products.map((one) => row(one.title, [one], one.product))}</tbody>
      {products.length > 1 && <tfoot>{row('Total', products)}</tfoot>}
    </Table>
  );
}
