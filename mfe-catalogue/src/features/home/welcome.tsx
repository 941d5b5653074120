import { brand } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import styles from './welcome.module.css';

export function Welcome(): ReactNode {
  return (
    <div className={styles.welcome}>
      <h1 part="title">
        Welcome to <span>{brand.name}</span> checkout.
      </h1>
      <p part="lead">
        Airliner simulation for home cockpits and classrooms. Choose your aircraft, pay by card and
        get your licence key straight away.
      </p>
    </div>
  );
}
