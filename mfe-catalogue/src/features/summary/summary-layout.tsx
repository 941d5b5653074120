import { Card } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './summary-layout.module.css';

interface SummaryLayoutProps {
  summary: ReactNode;
  /** Where there is one column, what is being paid for comes before the form. */
  summaryFirst?: boolean;
  children: ReactNode;
}

/** The two columns of every page from `/buy` to `/pay`. */
export function SummaryLayout({ summary, summaryFirst, children }: SummaryLayoutProps): ReactNode {
  const aside = (
    <Card as="section" aria-label="Summary" part="card summary" className={styles.summary}>
      {summary}
    </Card>
  );
  return (
    <div className={styles.layout}>
      {summaryFirst && aside}
      <div className={styles.main}>{children}</div>
      {!summaryFirst && aside}
    </div>
  );
}
