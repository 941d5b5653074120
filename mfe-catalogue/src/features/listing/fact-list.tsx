import type { Fact } from '@aerodeck/module-kit/storefront';
import { Each } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './fact-list.module.css';

export function FactList({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className={styles.list}>
      <Each of={facts}>
        {({ name, value }) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        )}
      </Each>
    </dl>
  );
}
