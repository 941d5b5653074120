import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './page.module.css';
import { Surface } from './surface';

interface PageProps {
  /** Becomes the page's one h1. Without it, the children must hold the h1. */
  title?: ReactNode;
  lead?: ReactNode;
  width?: 'narrow' | 'wide';
  children?: ReactNode;
}

/** A centred column, whose children are stacked with even gaps. */
export function Page({ title, lead, width = 'wide', children }: PageProps): ReactNode {
  return (
    <Surface>
      <div part="page" className={classNames(styles.page, width === 'narrow' && styles.narrow)}>
        {title !== undefined && (
          <div className={styles.heading}>
            <h1 part="title" className={styles.title}>
              {title}
            </h1>
            {lead !== undefined && (
              <p part="lead" className={styles.lead}>
                {lead}
              </p>
            )}
          </div>
        )}
        {children}
      </div>
    </Surface>
  );
}
