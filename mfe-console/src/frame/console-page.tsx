import { usePageTitle } from '@aerodeck/module-kit';
import { layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './console-page.module.css';

interface ConsolePageProps {
  /** Names the browser's tab, and so stays in its history: keep a customer's address out of it. */
  title: string;
  /** The h1, where it is not the title. */
  heading?: ReactNode;
  lead?: ReactNode;
  /** Buttons beside the heading. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function ConsolePage(props: ConsolePageProps): ReactNode {
  const { title, heading = title, lead, actions, children } = props;
  usePageTitle(`${title} · Console`);
  return (
    <div className={styles.page}>
      <div className={layout.spread}>
        <div className={layout.tight}>
          <h1 className={styles.heading}>{heading}</h1>
          {lead && <p className={layout.note}>{lead}</p>}
        </div>
        {actions && <div className={layout.actions}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}
