import type { RosterPreview } from '@aerodeck/module-kit/domain';
import { encodingOptions, layout, SelectField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { RosterChoices } from './use-roster-preview';

export interface ReadingProps {
  reading: RosterPreview['reading'];
  choices: RosterChoices;
  onChoose(choices: RosterChoices): void;
}

/** The sheet of a workbook, or the encoding of a text file. */
export function RosterFileFields({ reading, choices, onChoose }: ReadingProps): ReactNode {
  const { sheets, sheet } = reading;
  if (sheets.length > 1) {
    const unread = sheets.filter((name) => name !== sheet);
    return (
      <div className={layout.tight}>
        <SelectField
          label="Sheet"
          all="Choose a sheet"
          options={sheets.map((name) => [name, name])}
          value={choices.sheet ?? sheet}
          onChange={(name) => onChoose({ sheet: name })}
        />
        {sheet && <p className={layout.note}>Sheets left out: {unread.join(', ')}</p>}
      </div>
    );
  }
  if (sheet !== undefined) return null;

  const found = choices.encoding ? undefined : reading.encoding;
  const label = encodingOptions.find(([name]) => name === found)?.[1] ?? found?.toUpperCase();
  return (
    <div className={layout.tight}>
      <SelectField
        label="Encoding"
        all={label ?? 'Find it from the file'}
        options={encodingOptions.filter(([name]) => name !== found)}
        value={choices.encoding}
        onChange={(encoding) => onChoose({ ...choices, encoding })}
      />
      <p className={layout.note}>If letters in the names look wrong, choose another.</p>
    </div>
  );
}
