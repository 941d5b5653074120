import { formatPrice, type BillingInterval } from '@aerodeck/shared-domain';
import type { ReactNode } from 'react';
import { When } from './gaps';
import styles from './price.module.css';

interface PriceProps {
  /** Euro cents. */
  amount: number;
  per?: BillingInterval;
}

/** An amount in the reader's locale, which prerendered HTML cannot know. */
export function Price({ amount, per }: PriceProps): ReactNode {
  const period = per && (per === 'monthly' ? 'month' : 'year');
  return <PriceText amount={formatPrice(amount)} period={period} />;
}

/** The same for an amount that a view has written out. */
export function PriceText({ amount, period }: { amount: string; period?: string }): ReactNode {
  return (
    <span part="price">
      <span className={styles.amount}>{amount}</span>
      <When is={period}>
        <span className={styles.per}>{` per ${period}`}</span>
      </When>
    </span>
  );
}
