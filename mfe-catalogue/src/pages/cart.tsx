import { useCatalogue } from '@aerodeck/module-kit';
import { Loading, Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { CartContents } from '../features/cart/cart-contents';
import styles from '../features/cart/cart.module.css';

export default function CartPage(): ReactNode {
  const catalogue = useCatalogue();
  return (
    <Page title="Your cart">
      <div className={styles.contents}>
        {catalogue ? <CartContents catalogue={catalogue} /> : <Loading />}
      </div>
    </Page>
  );
}
