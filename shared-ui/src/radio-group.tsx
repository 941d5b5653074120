import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Choice, Choices } from './choices';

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
    <Choices ref={ref} role="radiogroup" legend={legend} layout={layout}>
      {options.map((option) => (
        <Choice
          key={option.value}
          type="radio"
          name={name}
          value={option.value}
          checked={option.value === value}
          disabled={option.disabled}
          description={option.description}
          onChange={() => onChange(option.value)}
        >
          {option.label}
        </Choice>
      ))}
    </Choices>
  );
}
