import type { SeatOverview } from '@aerodeck/module-kit/domain';
import { Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './school.module.css';

type Group = SeatOverview['groups'][number];

const columns: [label: string, count: (group: Group) => number][] = [
  ['Seats', ({ seats }) => seats],
  ['Never activated', ({ neverActivated }) => neverActivated],
];

export function SeatTable({ groups }: { groups: Group[] }): ReactNode {
  const titles = new Map(groups.map(({ product, title }) => [product, title]));
  const free = groups.reduce((sum, { assigned, seats }) => sum + (assigned ? 0 : seats), 0);
  return (
    <Table aria-label="Seats by product and class" wraps={false} className={styles.table}>
      <thead>
        <tr>
          <th scope="col">Product and class</th>
          {columns.map(([label]) => (
            <th key={label} scope="col" data-align="end">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      {[...titles].map(([product, title]) => {
        const own = groups.filter((group) => group.product === product);
        return (
          <tbody key={product}>
            <Row name={title} of={own} />
            {own.map((group, index) => (
              <Row key={index} name={nameOf(group)} of={[group]} />
            ))}
          </tbody>
        );
      })}
      <tfoot>
        <Row name={`Total, with ${free.toLocaleString('en')} free`} of={groups} />
      </tfoot>
    </Table>
  );
}

function nameOf({ assigned, className }: Group): string {
  return className ?? (assigned ? 'Without a class' : 'Free to assign');
}

function Row({ name, of }: { name: string; of: Group[] }): ReactNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      {columns.map(([label, count]) => (
        <td key={label} data-align="end">
          {of.reduce((sum, group) => sum + count(group), 0).toLocaleString('en')}
        </td>
      ))}
    </tr>
  );
}
