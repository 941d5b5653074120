import { useHydrated } from '@aerodeck/shared-domain/contract';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './field.module.css';

interface TextFieldProps extends ComponentProps<'input'> {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
}

export function TextField({ label, hint, error, className, ...input }: TextFieldProps): ReactNode {
  // A generated id differs between prerendered HTML and the page, so it waits for hydration.
  const id = useId();
  const noteId = useHydrated() && (error || hint) ? id : undefined;
  return (
    <div part="field" className={classNames(styles.field, className)}>
      <label className={styles.field}>
        <span part="label" className={styles.label}>
          {label}
        </span>
        <input
          part="input"
          className={styles.input}
          aria-invalid={error ? true : undefined}
          aria-describedby={noteId}
          {...input}
        />
      </label>
      {error ? (
        <p key="error" id={noteId} role="alert" className={styles.error}>
          {error}
        </p>
      ) : (
        hint && (
          <p id={noteId} className={styles.hint}>
            {hint}
          </p>
        )
      )}
    </div>
  );
}
