import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './choices.module.css';
import { classNames } from './class-names';
import type { RadioOption } from './radio-group';

interface CheckboxGroupProps {
  legend: ReactNode;
  name: string;
  options: readonly RadioOption<string>[];
  values: readonly string[];
  onChange(values: string[]): void;
}

export function CheckboxGroup(props: CheckboxGroupProps): ReactNode {
  const { legend, name, options, values, onChange } = props;
  const ref = useRef<HTMLFieldSetElement>(null);
  const ticked = (): string[] =>
    [...(ref.current?.querySelectorAll<HTMLInputElement>('input:checked') ?? [])].map(
      (input) => input.value,
    );

  // A box of prerendered HTML may have been ticked before React arrived.
  const keepEarlyChoice = useEffectEvent(() => {
    if (ticked().some((value) => !values.includes(value))) onChange(ticked());
  });
  useLayoutEffect(() => keepEarlyChoice(), []);

  return (
    <fieldset ref={ref} part="choices" className={styles.group}>
      <legend part="label" className={styles.legend}>
        {legend}
      </legend>
      <div className={classNames(styles.options, styles.column)}>
        {options.map((option) => (
          <label key={option.value} part="choice" className={styles.option}>
            <input
              type="checkbox"
              name={name}
              value={option.value}
              checked={values.includes(option.value)}
              disabled={option.disabled}
              onChange={() => onChange(ticked())}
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
