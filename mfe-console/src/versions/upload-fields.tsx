import { CheckboxGroup, Field, FileField, TextArea, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import type { Details } from './send-build';
import type { Program } from './version';

export function UploadFields({ programs }: { programs: Program[] }): ReactNode {
  const [chosen, setChosen] = useState<string[]>([]);
  return (
    <>
      <FileField label="File" name="file" required />
      <TextField
        label="Version"
        name="name"
        hint="Such as 2.4.1."
        required
        maxLength={60}
        autoComplete="off"
      />
      <TextField
        label="Release date"
        name="released"
        type="date"
        hint="A UTC day, or today if left empty. Customers do not see the version before then. A lapsed Suite gets only what was released in its time, so upload older builds too."
      />
      <Field label="Notes, as plain text">
        <TextArea name="notes" rows={4} />
      </Field>
      <CheckboxGroup
        legend="Products"
        name="programs"
        options={programs.map(({ title, products }) => ({ label: title, value: products.join() }))}
        values={chosen}
        onChange={setChosen}
      />
    </>
  );
}

/** What the form holds, or what it still lacks. */
export function readUpload(form: HTMLFormElement): { file: File; details: Details } | string {
  const data = new FormData(form);
  const file = data.get('file');
  const text = (name: string): string => String(data.get(name)).trim();
  const products = data.getAll('programs').flatMap((keys) => String(keys).split(','));
  if (!(file instanceof File) || !file.name) return 'Choose a file.';
  if (!text('name')) return 'Give the version a name.';
  // A date that is half typed reads as none, which would mean today.
  if (form.querySelector('[name=released]:invalid')) return 'Complete the date, or clear it.';
  if (products.length === 0) return 'Choose at least one product.';
  const released = text('released') || undefined;
  return { file, details: { products, name: text('name'), released, notes: text('notes') } };
}
