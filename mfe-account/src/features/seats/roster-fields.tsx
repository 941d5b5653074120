import { Button, Field, Notice, TextArea } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import controls from '../../components/controls.module.css';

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
      <Field label="Or upload a roster (CSV, text or XLSX)">
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          className={controls.file}
          onChange={({ target }) => onFile(target.files?.[0])}
        />
      </Field>
    </>
  );
}
