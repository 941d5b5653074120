import { When } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './price-block.module.css';

interface PriceBlockProps {
  /** Empty while there is no price. */
  title: string;
  price: ReactNode;
  note: ReactNode;
  /** Says what is missing while there is no price. */
  placeholder: ReactNode;
}

/** It has the same height with and without a price, so that nothing below it moves. */
export function PriceBlock({ title, price, note, placeholder }: PriceBlockProps): ReactNode {
  return (
    <div part="price-block" role="status" className={styles.block}>
      <When is={title} otherwise={<p className={styles.placeholder}>{placeholder}</p>}>
        <p className={styles.title}>{title}</p>
        <p className={styles.price}>{price}</p>
        <p className={styles.note}>{note}</p>
      </When>
    </div>
  );
}
