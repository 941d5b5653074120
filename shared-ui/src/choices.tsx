import type { ComponentProps, ReactNode } from 'react';
import styles from './choices.module.css';
import { classNames } from './class-names';
import { When } from './gaps';

interface ChoicesProps extends ComponentProps<'fieldset'> {
  legend: ReactNode;
  layout?: 'row' | 'column';
}

/** The frame of a group of `Choice`s. */
export function Choices({ legend, layout, children, ...fieldset }: ChoicesProps): ReactNode {
  return (
    <fieldset part="choices" className={styles.group} {...fieldset}>
      <legend part="label" className={styles.legend}>
        {legend}
      </legend>
      <div className={classNames(styles.options, layout === 'column' && styles.column)}>
        {children}
      </div>
    </fieldset>
  );
}

interface ChoiceProps extends ComponentProps<'input'> {
  type: 'radio' | 'checkbox';
  description?: ReactNode;
}

export function Choice({ checked, description, children, ...input }: ChoiceProps): ReactNode {
  return (
    <label part="choice" className={styles.option}>
      <When is={checked} otherwise={<input {...input} checked={false} />}>
        <input {...input} checked />
      </When>
      <span className={styles.text}>
        {children}
        <When is={description}>
          <span className={styles.description}> {description}</span>
        </When>
      </span>
    </label>
  );
}
