import type { ComponentProps, ReactNode } from 'react';
import { Field } from './field';
import styles from './file-field.module.css';

type FileFieldProps = Omit<ComponentProps<'input'>, 'className' | 'type'> & { label: ReactNode };

export function FileField({ label, ...input }: FileFieldProps): ReactNode {
  return (
    <Field label={label}>
      <input type="file" className={styles.file} {...input} />
    </Field>
  );
}
