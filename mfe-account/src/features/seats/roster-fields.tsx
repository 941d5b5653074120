import { Button, Field, FileField, Notice, TextArea } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

interface RosterFieldsProps {
  text: string;
  /** Stands in for the text while there is one. */
  file: File | undefined;
  onText(text: string): void;
  onFile(file: File | undefined): void;
}

export function RosterFields({ text, file, onText, onFile }: RosterFieldsProps): ReactNode {
  if (file) {
    const remove = (
      <Button variant="secondary" size="small" autoFocus onClick={() => onFile(undefined)}>
        Remove file
      </Button>
    );
    return (
      <Notice tone="neutral" title="Roster" action={remove}>
        {file.name}
      </Notice>
    );
  }
  return (
    <>
      <Field label="Paste the students’ e-mail addresses">
        <TextArea
          rows={6}
          spellCheck={false}
          autoCapitalize="none"
          placeholder={'student@school.example\nName <address>, or cells from a spreadsheet'}
          value={text}
          onChange={({ target }) => onText(target.value)}
        />
      </Field>
      <FileField
        label="Or upload a roster (CSV, text or XLSX)"
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={({ target }) => onFile(target.files?.[0])}
      />
    </>
  );
}
