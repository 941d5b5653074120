import { readWholeNumber } from '@aerodeck/module-kit/domain';
import { RadioGroup, TextField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export interface TypedTerm {
  kind: 'period' | 'days' | 'until';
  text: string;
}

/** The term as the API takes it, or nothing while the text gives none. */
export function readTerm({ kind, text }: TypedTerm): { days?: number; until?: string } | undefined {
  if (kind === 'period') return {};
  if (kind === 'until') return /^\d{4}-\d\d-\d\d$/.test(text) ? { until: text } : undefined;
  const days = readWholeNumber(text);
  return days && days <= 36_500 ? { days } : undefined;
}

const kinds = [
  { value: 'period', label: 'One billing period' },
  { value: 'days', label: 'Some days' },
  { value: 'until', label: 'Until a date' },
] as const;

interface TermFieldsProps {
  legend: string;
  offered?: TypedTerm['kind'][];
  term: TypedTerm;
  isFaulty: boolean;
  onChange(term: TypedTerm): void;
}

export function TermFields({
  legend,
  offered,
  term,
  isFaulty,
  onChange,
}: TermFieldsProps): ReactNode {
  const { kind, text } = term;
  const field = {
    required: true,
    value: text,
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ kind, text: target.value }),
  };
  return (
    <>
      <RadioGroup
        legend={legend}
        name="term"
        options={kinds.filter(({ value }) => offered?.includes(value) ?? true)}
        value={kind}
        onChange={(chosen) => onChange({ kind: chosen, text: '' })}
      />
      {kind === 'days' && (
        <TextField
          {...field}
          label="Days"
          inputMode="numeric"
          error={isFaulty && 'Give a whole number from 1 to 36,500.'}
        />
      )}
      {kind === 'until' && (
        <TextField
          {...field}
          label="End"
          type="date"
          hint="The time ends when this day begins, in UTC."
          error={isFaulty && 'Choose a date.'}
        />
      )}
    </>
  );
}
