import type { ReactNode } from 'react';
import styles from './facts.module.css';

/** Labelled values side by side. One without a value is left out. */
export function Facts({
  facts,
}: {
  facts: Record<string, string | false | null | undefined>;
}): ReactNode {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
