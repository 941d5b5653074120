import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './table.module.css';

interface TableProps extends ComponentProps<'table'> {
  'aria-label': string;
  /** Smaller text and rows, for people who scan many of them. */
  dense?: boolean;
  /** False for a table whose columns fit at any width. */
  wraps?: boolean;
}

/** Where it is too narrow for columns, each row wraps and a cell shows its `data-label`. */
export function Table({ dense = false, wraps = true, ...table }: TableProps): ReactNode {
  return (
    <div className={classNames(styles.frame, dense && styles.dense, wraps && styles.wraps)}>
      <table {...table} />
    </div>
  );
}
