import type { ReactNode } from 'react';
import styles from './loading.module.css';
import { Spinner } from './spinner';

export function Loading({ label = 'Loading…' }: { label?: string }): ReactNode {
  return (
    <div part="loading" role="status" className={styles.loading}>
      <Spinner />
      {label}
    </div>
  );
}
