import type { RosterPreview } from '@aerodeck/module-kit/domain';
import { layout, SelectField } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { RosterChoices } from './use-roster-preview';

type Encoding = NonNullable<RosterChoices['encoding']>;

const encodings: Record<Encoding, string> = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16-le': 'Unicode (UTF-16 LE)',
  'utf-16-be': 'Unicode (UTF-16 BE)',
  'windows-1252': 'Western (Windows-1252)',
  macintosh: 'Western (Mac)',
  cp850: 'Western (DOS)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Chinese, simplified (GB 18030)',
  big5: 'Chinese, traditional (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
};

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

  const options = Object.entries(encodings) as [Encoding, string][];
  const found = choices.encoding ? undefined : reading.encoding;
  const label = options.find(([name]) => name === found)?.[1] ?? found?.toUpperCase();
  return (
    <div className={layout.tight}>
      <SelectField
        label="Encoding"
        all={label ?? 'Find it from the file'}
        options={options.filter(([name]) => name !== found)}
        value={choices.encoding}
        onChange={(encoding) => onChoose({ ...choices, encoding })}
      />
      <p className={layout.note}>If letters in the names look wrong, choose another.</p>
    </div>
  );
}
