import { CheckboxGroup, formatAmount, RadioGroup, TextField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { readAmount, writeAmount } from './amounts';
import type { Line, Part, Preview } from './use-refund-preview';

/** What is typed for each chosen line, by its id. */
export type Typed = Record<string, string>;

function amountOf(line: Line, text: string, currency: string): number | undefined {
  const amount = readAmount(text, currency);
  return amount && amount <= line.left ? amount : undefined;
}

/** Nothing until a line is chosen, and each amount can be refunded. */
export function readParts({ lines, currency }: Preview, typed: Typed): Part[] | undefined {
  const parts = lines.flatMap((line) => {
    const text = typed[line.id];
    return text === undefined ? [] : { id: line.id, amount: amountOf(line, text, currency) ?? 0 };
  });
  return parts.length > 0 && parts.every(({ amount }) => amount > 0) ? parts : undefined;
}

interface ChoosePartsProps {
  payment: Preview;
  /** Nothing for all that is left. */
  typed: Typed | undefined;
  disabled: boolean;
  onChange(typed: Typed | undefined): void;
}

export function ChooseParts({ payment, typed, disabled, onChange }: ChoosePartsProps): ReactNode {
  const { currency } = payment;
  const open = payment.lines.filter(({ left }) => left > 0);
  const isUntouched = payment.lines.every(({ left, paid }) => left === paid);
  const choose = (lines: Line[]): void =>
    onChange(
      Object.fromEntries(
        lines.map(({ id, left }) => [id, typed?.[id] ?? writeAmount(left, currency)]),
      ),
    );
  return (
    <>
      <RadioGroup
        legend="How much"
        name="extent"
        options={[
          { value: 'all', label: isUntouched ? 'All of it' : 'All that is left', disabled },
          { value: 'part', label: 'A part', disabled },
        ]}
        value={typed ? 'part' : 'all'}
        onChange={(extent) =>
          extent === 'all' ? onChange(undefined) : choose(open.length === 1 ? open : [])
        }
      />
      {typed && open.length > 1 && (
        <CheckboxGroup
          legend="Lines"
          name="lines"
          options={open.map(({ id, title, quantity, left }) => ({
            value: id,
            label: `${quantity} × ${title}`,
            description: formatAmount(left, currency),
            disabled,
          }))}
          values={Object.keys(typed)}
          onChange={(ids) => choose(open.filter(({ id }) => ids.includes(id)))}
        />
      )}
      {open.map((line) => {
        const text = typed?.[line.id];
        if (text === undefined) return null;
        const most = writeAmount(line.left, currency);
        return (
          <TextField
            key={line.id}
            label={`Amount for ${line.title}`}
            hint={`In ${currency} with VAT, up to ${most}.`}
            error={
              !amountOf(line, text, currency) &&
              `Write an amount above 0 and up to ${most}, with no thousands separator.`
            }
            inputMode="decimal"
            autoComplete="off"
            disabled={disabled}
            value={text}
            onChange={({ target }) => onChange({ ...typed, [line.id]: target.value })}
          />
        );
      })}
    </>
  );
}
