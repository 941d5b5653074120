import { Button, Card, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { signOut } from '../../session/session';
import styles from './security.module.css';
import type { Action } from './use-action';

interface SectionProps {
  title: string;
  description: string;
  badge?: ReactNode;
  children: ReactNode;
}

export function Section({ title, description, badge, children }: SectionProps): ReactNode {
  return (
    <Card as="section" aria-label={title} className={styles.section}>
      <div className={styles.heading}>
        <div className={styles.row}>
          <h2>{title}</h2>
          {badge}
        </div>
        <p className={styles.muted}>{description}</p>
      </div>
      <div className={styles.stack}>{children}</div>
    </Card>
  );
}

export function Outcome({ of: { error, needsSignIn, success } }: { of: Action }): ReactNode {
  if (needsSignIn) {
    const signInAgain = (
      <Button size="small" onClick={signOut}>
        Sign in again
      </Button>
    );
    return (
      <Notice tone="warning" action={signInAgain}>
        {error}
      </Notice>
    );
  }
  if (error) return <Notice tone="danger">{error}</Notice>;
  return success && <Notice tone="success">{success}</Notice>;
}
