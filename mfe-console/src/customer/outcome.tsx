import { Button, Notice } from '@aerodeck/module-kit/ui';
import { createContext, useState, type ReactNode } from 'react';
import styles from './outcome.module.css';

/** Says what an action did. Its own row may have left the page by then. */
export const Tell = createContext<(outcome: ReactNode) => void>(() => {});

export function Outcomes({ children }: { children: ReactNode }): ReactNode {
  const [outcome, tell] = useState<ReactNode>();
  const dismiss = (
    <Button variant="secondary" size="small" onClick={() => tell(undefined)}>
      Dismiss
    </Button>
  );
  return (
    <Tell value={tell}>
      {children}
      <div aria-live="polite" className={styles.outcome}>
        {outcome && (
          <Notice tone="success" action={dismiss}>
            {outcome}
          </Notice>
        )}
      </div>
    </Tell>
  );
}
