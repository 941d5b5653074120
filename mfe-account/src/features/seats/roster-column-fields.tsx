import { layout, SelectField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { ReadingProps } from './roster-file-fields';
import styles from './seats.module.css';

export function RosterColumnFields({ reading, choices, onChoose }: ReadingProps): ReactNode {
  const { columns, header } = reading;
  const { email, name = [] } = choices.columns ?? reading.chosen ?? {};
  const options = columns.map(
    ({ index, heading, example }) =>
      [String(index), `${heading || `Column ${index + 1}`} (${example})`] as const,
  );
  function choose(address: number | undefined, parts: (number | undefined)[]): void {
    const kept = parts.filter((part) => part !== undefined).filter((part) => part !== address);
    const picked = address === undefined ? undefined : { email: address, name: [...new Set(kept)] };
    onChoose({ ...choices, columns: picked });
  }
  const field = (
    label: string,
    none: string,
    at: number | undefined,
    onPick: (at?: number) => void,
  ) => (
    <SelectField
      label={label}
      all={none}
      options={options}
      value={at?.toString()}
      onChange={(index) => onPick(index === undefined ? undefined : Number(index))}
    />
  );

  return (
    <div className={layout.tight}>
      {columns.length > 1 && (
        <div className={styles.columns}>
          {field('Addresses from', 'Find them', email, (at) => choose(at, name))}
          {email !== undefined &&
            field('Names from', 'No names', name[0], (at) =>
              choose(email, at === undefined ? [] : [at, name[1]]),
            )}
          {name.length > 0 &&
            field('Surnames from', 'Same column', name[1], (at) => choose(email, [name[0], at]))}
        </div>
      )}
      <p className={layout.note}>
        {header && `Row ${header.row} is the header: ${header.text}. `}
        Only names and addresses are kept.
      </p>
    </div>
  );
}
