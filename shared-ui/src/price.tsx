import { formatPrice, type BillingInterval } from '@aerodeck/shared-domain';
import type { ReactNode } from 'react';
import styles from './price.module.css';

interface PriceProps {
  /** Euro cents. */
  amount: number;
  per?: BillingInterval;
}

/** An amount in the reader's locale, which prerendered HTML cannot know. */
export function Price({ amount, per }: PriceProps): ReactNode {
  return (
    <span part="price">
      <span className={styles.amount}>{formatPrice(amount)}</span>
      {per && <span className={styles.per}>{per === 'monthly' ? ' per month' : ' per year'}</span>}
    </span>
  );
}
