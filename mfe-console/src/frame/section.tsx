import { layout } from '@aerodeck/module-kit/ui';
import { useId, type ReactNode } from 'react';
import styles from './console-page.module.css';

interface SectionProps {
  title: ReactNode;
  lead?: ReactNode;
  /** Buttons beside the heading. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, lead, actions, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.section}>
      <div className={layout.spread}>
        <div className={layout.tight}>
          <h2 id={id} className={layout.cardTitle}>
            {title}
          </h2>
          {lead && <p className={layout.note}>{lead}</p>}
        </div>
        {actions && <div className={layout.actions}>{actions}</div>}
      </div>
      {children}
    </section>
  );
}
