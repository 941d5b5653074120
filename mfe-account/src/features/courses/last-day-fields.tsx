import { Field, Select, TextField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { AskedEnd } from './course-day';

/** An empty `lastDay` means none. */
export interface TypedEnd extends AskedEnd {
  /** A date field gives no value for half a date, which must not pass for none. */
  isUnfinished?: boolean;
}

interface LastDayFieldsProps {
  label: string;
  hint?: string;
  value: TypedEnd;
  onChange(value: TypedEnd): void;
}

export function askedEnd({ lastDay, timeZone }: TypedEnd): AskedEnd | undefined {
  return lastDay ? { lastDay, timeZone } : undefined;
}

export function LastDayFields({ label, hint, value, onChange }: LastDayFieldsProps): ReactNode {
  const read = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void =>
    onChange({ ...value, lastDay: input.value, isUnfinished: input.validity.badInput });
  // The list lacks UTC and, in another browser than the one that chose it, some spellings.
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', value.timeZone]);
  return (
    <>
      <TextField
        type="date"
        max="9999-12-31"
        label={label}
        hint={value.isUnfinished ? 'Finish the date, or clear it.' : hint}
        value={value.lastDay}
        onChange={read}
        onKeyUp={read}
      />
      {value.lastDay && (
        <Field label="Time zone">
          <Select
            value={value.timeZone}
            onChange={({ target }) => onChange({ ...value, timeZone: target.value })}
          >
            {[...zones].map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </Select>
        </Field>
      )}
    </>
  );
}
