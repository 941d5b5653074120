import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './choices.module.css';
import { classNames } from './class-names';

export interface RadioOption<Value extends string> {
  value: Value;
  label: ReactNode;
  description?: ReactNode;
  disabled?: boolean;
}

interface RadioGroupProps<Value extends string> {
  legend: ReactNode;
  /** Unique within the surrounding form. */
  name: string;
  options: readonly RadioOption<Value>[];
  value: Value | undefined;
  onChange(value: Value): void;
  layout?: 'row' | 'column';
}

export function RadioGroup<Value extends string>(props: RadioGroupProps<Value>): ReactNode {
  const { legend, name, options, value, onChange, layout = 'row' } = props;
  const ref = useRef<HTMLFieldSetElement>(null);

  // A radio of prerendered HTML may have been chosen before React arrived.
  const keepEarlyChoice = useEffectEvent(() => {
    const checked = ref.current?.querySelector<HTMLInputElement>('input:checked');
    const chosen = options.find((option) => option.value === checked?.value);
    if (chosen && chosen.value !== value) onChange(chosen.value);
  });
  useLayoutEffect(() => keepEarlyChoice(), []);

  return (
    <fieldset ref={ref} part="choices" role="radiogroup" className={styles.group}>
      <legend part="label" className={styles.legend}>
        {legend}
      </legend>
      <div className={classNames(styles.options, layout === 'column' && styles.column)}>
        {options.map((option) => (
          <label key={option.value} part="choice" className={styles.option}>
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span className={styles.text}>
              {option.label}
              {option.description && (
                <span className={styles.description}> {option.description}</span>
              )}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
