import { Card, layout } from '@aerodeck/module-kit/ui';
import { useId, type ReactNode } from 'react';
import styles from './figures.module.css';

interface FigureProps {
  title: string;
  value?: string;
  /** What the value is made of. */
  note?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

export function Figure({ title, value, note, wide, children }: FigureProps): ReactNode {
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id} className={wide ? styles.wide : undefined}>
      <div className={layout.tight}>
        <h2 id={id} className={styles.title}>
          {title}
        </h2>
        {value && <p className={styles.value}>{value}</p>}
        {note && <p className={layout.note}>{note}</p>}
      </div>
      {children}
    </Card>
  );
}
