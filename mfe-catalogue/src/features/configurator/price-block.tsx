import type { ReactNode } from 'react';
import styles from './price-block.module.css';

interface PriceBlockProps {
  offer: { title: string; price: ReactNode; note: ReactNode } | undefined;
  /** Says what is missing while there is no price. */
  placeholder: string;
}

/** It has the same height with and without a price, so that nothing below it moves. */
export function PriceBlock({ offer, placeholder }: PriceBlockProps): ReactNode {
  return (
    <div part="price-block" role="status" className={styles.block}>
      {offer ? (
        <>
          <p className={styles.title}>{offer.title}</p>
          <p className={styles.price}>{offer.price}</p>
          <p className={styles.note}>{offer.note}</p>
        </>
      ) : (
        <p className={styles.placeholder}>{placeholder}</p>
      )}
    </div>
  );
}
