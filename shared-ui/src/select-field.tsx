import type { ReactNode } from 'react';
import { Field, Select } from './field';

interface SelectFieldProps<Value extends string> {
  label: string;
  /** The label of the choice that filters nothing. */
  all: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value | undefined;
  onChange(value: Value | undefined): void;
}

export function SelectField<Value extends string>(props: SelectFieldProps<Value>): ReactNode {
  const { label, all, options, value, onChange } = props;
  return (
    <Field label={label}>
      <Select
        value={value ?? ''}
        onChange={({ target }) =>
          onChange(options.find(([option]) => option === target.value)?.[0])
        }
      >
        <option value="">{all}</option>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}
