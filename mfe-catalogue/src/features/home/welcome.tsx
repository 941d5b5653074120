import { useShop } from '@aerodeck/module-kit';
import type { ReactNode } from 'react';
import styles from './welcome.module.css';

export function Welcome(): ReactNode {
  const { brand } = useShop();
  return (
    <div className={styles.welcome}>
      <h1 part="title">
        Welcome to <span>{brand.name}</span> checkout.
      </h1>
      <p part="lead">{brand.introduction}</p>
    </div>
  );
}
