import { formatPrice } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import styles from './amounts.module.css';

export interface Amount {
  label: string;
  detail?: string;
  cents: number;
  isTotal?: boolean;
}

export function Amounts({ rows }: { rows: Amount[] }): ReactNode {
  return (
    <dl className={styles.amounts}>
      {rows.map(({ label, detail, cents, isTotal }, index) => (
        <div key={index} className={isTotal ? styles.total : undefined}>
          <dt>
            {label} {detail && <span className={styles.detail}>{detail}</span>}
          </dt>
          <dd>{formatPrice(cents)}</dd>
        </div>
      ))}
    </dl>
  );
}
