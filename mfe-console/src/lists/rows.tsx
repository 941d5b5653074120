import { Loaded } from '@aerodeck/module-kit/data';
import { layout, ShowMore, Table } from '@aerodeck/module-kit/ui';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Head } from './head';
import styles from './rows.module.css';

interface RowsProps<Row> {
  query: UseInfiniteQueryResult<Row[]> | UseQueryResult<Row[]>;
  /** In the plural: "licences". */
  what: string;
  columns: string[];
  numbers?: string[];
  /** Said in place of a table with no rows. */
  none: string;
  /** One `tbody` for each. */
  children(row: Row): ReactNode;
}

/** A query as a dense table, with its loading, empty and error states. */
export function Rows<Row>(props: RowsProps<Row>): ReactNode {
  const { query, what, columns, numbers, none, children } = props;
  return (
    <Loaded query={query} what={`the ${what}`}>
      {(rows) =>
        rows.length === 0 ? (
          <p className={layout.note}>{none}</p>
        ) : (
          <>
            <Table dense aria-label={what} className={styles.rows}>
              <Head columns={columns} numbers={numbers} />
              {rows.map((row) => children(row))}
            </Table>
            {'fetchNextPage' in query && <ShowMore query={query} what={what} />}
          </>
        )
      }
    </Loaded>
  );
}

export function Actions({ children }: { children: ReactNode }): ReactNode {
  return (
    <td>
      <div className={styles.actions}>{children}</div>
    </td>
  );
}

/** A part of the row above: a licence's device, an order's payment. */
export function PartRow({ children }: { children: ReactNode }): ReactNode {
  return <tr className={styles.part}>{children}</tr>;
}

/** A cell of free text. Any other cell with a label stays on one line. */
export function Words({ label, children }: { label: string; children: string | null }): ReactNode {
  return (
    <td data-label={children ? label : undefined} className={styles.words}>
      {children}
    </td>
  );
}

/** A cell's second line. */
export function Detail({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.detail}>{children}</div>;
}

export function Code({ children }: { children: string }): ReactNode {
  return (
    <code translate="no" className={layout.key}>
      {children}
    </code>
  );
}
