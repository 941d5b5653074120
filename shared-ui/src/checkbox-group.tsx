import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Choice, Choices } from './choices';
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
    <Choices ref={ref} legend={legend} layout="column">
      {options.map((option) => (
        <Choice
          key={option.value}
          type="checkbox"
          name={name}
          value={option.value}
          checked={values.includes(option.value)}
          disabled={option.disabled}
          description={option.description}
          onChange={() => onChange(ticked())}
        >
          {option.label}
        </Choice>
      ))}
    </Choices>
  );
}
