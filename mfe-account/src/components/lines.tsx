import { layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './lines.module.css';

/** A titled list that scrolls when it is long, or nothing when it is empty. */
export function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className={layout.tight}>
      <h3>{title}</h3>
      <div role="group" aria-label={title} tabIndex={0} className={styles.scroller}>
        <ul>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}
