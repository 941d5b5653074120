import type { Product } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { ProductArt } from '../art/product-art';
import styles from './product-heading.module.css';

interface ProductHeadingProps {
  product: Product;
  children?: ReactNode;
}

export function ProductHeading({ product, children }: ProductHeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <div className={styles.art}>
        <ProductArt product={product} />
      </div>
      <div className={styles.text}>
        <h2>{product.title}</h2>
        {children}
      </div>
    </div>
  );
}
