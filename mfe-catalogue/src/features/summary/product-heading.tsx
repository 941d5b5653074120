import { useShop } from '@aerodeck/module-kit';
import type { Product } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Picture } from '../listing/picture';
import styles from './product-heading.module.css';

interface ProductHeadingProps {
  product: Product;
  children?: ReactNode;
}

export function ProductHeading({ product, children }: ProductHeadingProps): ReactNode {
  const { pictures } = useShop();
  return (
    <div className={styles.heading}>
      <div className={styles.art}>
        <Picture url={pictures[product.image]} />
      </div>
      <div className={styles.text}>
        <h2>{product.title}</h2>
        {children}
      </div>
    </div>
  );
}
