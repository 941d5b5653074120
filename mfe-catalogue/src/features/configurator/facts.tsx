import type { ReactNode } from 'react';
import styles from './facts.module.css';

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.facts}>{children}</ul>;
}
