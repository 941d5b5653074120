import type { ComponentProps, ReactNode } from 'react';
import styles from './field.module.css';

/** A label above one control. */
export function Field({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <label part="field" className={styles.field}>
      <span part="label" className={styles.label}>
        {label}
      </span>
      {children}
    </label>
  );
}

export function Select(props: Omit<ComponentProps<'select'>, 'className'>): ReactNode {
  return <select part="input" className={styles.input} {...props} />;
}

export function TextArea(props: Omit<ComponentProps<'textarea'>, 'className'>): ReactNode {
  return <textarea part="input" className={styles.input} {...props} />;
}
