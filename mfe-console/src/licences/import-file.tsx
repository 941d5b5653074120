import { Failure, useRequest } from '@aerodeck/module-kit/data';
import { Button, FileField, layout } from '@aerodeck/module-kit/ui';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { Outcome } from '../actions/outcome';
import { usePageAction } from '../actions/use-page-action';
import { ImportDialog, type CheckedFile } from './import-dialog';
import { changesAnything, ImportPreview } from './import-preview';
import { ReadingFields } from './reading-fields';
import { readFile, sendFile, type Reading } from './send-file';

/** A file can be imported only as its dry run showed it. */
export function ImportFile(): ReactNode {
  const request = useRequest();
  const field = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [reading, setReading] = useState<Reading>({ headings: {} });
  const { action, outcome, open, ends } = usePageAction<CheckedFile>();
  const check = useMutation({
    gcTime: 0,
    async mutationFn(chosen: File): Promise<CheckedFile> {
      const bytes = await readFile(chosen);
      const report = await sendFile(request, bytes, reading, 'dry-run');
      return { name: chosen.name, bytes, reading, report };
    },
  });
  const checked = check.data;

  function choose(chosen: File | undefined): void {
    setFile(chosen);
    if (chosen) return check.mutate(chosen);
    check.reset();
    if (field.current) field.current.value = '';
  }

  return (
    <>
      <form
        className={layout.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (file && !check.isPending) check.mutate(file);
        }}
      >
        <FileField
          ref={field}
          label="CSV or XLSX file"
          // A browser reports no change when the same file is chosen again, mended.
          onClick={() => choose(undefined)}
          onChange={({ target }) => choose(target.files?.[0])}
        />
        <ReadingFields
          reading={reading}
          onChange={(changed) => {
            setReading(changed);
            check.reset();
          }}
        />
        {file && (
          <div>
            <Button type="submit" variant="secondary" size="small" busy={check.isPending}>
              Check file
            </Button>
          </div>
        )}
      </form>
      {!file && <Outcome text={outcome} />}
      <Failure error={check.error} title="The file could not be read" />
      {checked && <ImportPreview report={checked.report} />}
      {checked && changesAnything(checked.report) && (
        <div>
          <Button aria-haspopup="dialog" onClick={() => open(checked)}>
            Import file
          </Button>
        </div>
      )}
      {action && (
        <ImportDialog
          {...action}
          onClose={ends.onClose}
          onDone={(text) => {
            choose(undefined);
            ends.onDone(text);
          }}
        />
      )}
    </>
  );
}
