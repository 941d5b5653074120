import { Button, Field, Select, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import styles from './figures.module.css';
import { namedPeriods, type Period } from './periods';

interface PeriodChooserProps {
  period: Period;
  today: string;
  /** Where “All time” begins, on a page that offers it. */
  first?: string;
  onChange(period: Period): void;
  /** Further controls. */
  children?: ReactNode;
}

export function PeriodChooser({
  period,
  today,
  first,
  onChange,
  children,
}: PeriodChooserProps): ReactNode {
  // Typed days wait for the button, since a year passes through 0002 on its way to 2027.
  const [draft, setDraft] = useState<Period & { over: string }>();
  const over = `${period.from} ${period.to}`;
  if (draft && draft.over !== over) setDraft(undefined);
  const { from, to } = draft ?? period;

  // On some days two names mean the same period, and arrow keys must get past both.
  const [picked, setPicked] = useState<string>();
  const allTime = first ? [{ name: 'All time', from: first, to: today }] : [];
  const named = [...allTime, ...namedPeriods(today)];
  const fitting = named.filter((one) => one.from === from && one.to === to).map(({ name }) => name);
  const name = fitting.find((one) => one === picked) ?? fitting[0] ?? '';

  function pick(value: string): void {
    const chosen = named.find((one) => one.name === value);
    if (!chosen) return;
    setPicked(value);
    setDraft({ ...chosen, over });
    onChange(chosen);
  }

  return (
    <form
      aria-label="Period of the figures"
      className={styles.chooser}
      onSubmit={(event) => {
        event.preventDefault();
        onChange({ from, to });
      }}
    >
      <Field label="Period">
        <Select value={name} onChange={({ target }) => pick(target.value)}>
          {name === '' && <option value="">Other days</option>}
          {named.map((one) => (
            <option key={one.name} value={one.name}>
              {one.name}
            </option>
          ))}
        </Select>
      </Field>
      {children}
      <TextField
        label="From"
        type="date"
        required
        min="1000-01-01"
        max={to || '9999-12-31'}
        value={from}
        onChange={({ target }) => setDraft({ from: target.value, to, over })}
      />
      <TextField
        label="To"
        type="date"
        required
        max="9999-12-31"
        value={to}
        onChange={({ target }) => setDraft({ from, to: target.value, over })}
      />
      <Button type="submit" variant="secondary">
        Show
      </Button>
    </form>
  );
}
