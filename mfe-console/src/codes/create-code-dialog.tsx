import { layout, Notice, useProductTitle } from '@aerodeck/module-kit/ui';
import { useRef, useState, type ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';
import { CodeFields } from './code-fields';
import { emptyDraft, readDraft, type Faults } from './draft';
import { describeTerms } from './terms';

export function CreateCodeDialog({ onDone, onClose }: DialogEnds): ReactNode {
  const titleOf = useProductTitle();
  const [draft, setDraft] = useState(emptyDraft);
  // Unset until the first try, before which no fault is shown.
  const [brokenDays, setBrokenDays] = useState<Faults>();
  const fields = useRef<HTMLDivElement>(null);
  const { wanted, faults } = readDraft(draft);

  function check(): boolean {
    const inputs = [...(fields.current?.querySelectorAll('input') ?? [])];
    // A date that is half typed reads as none, which would make a code without an end.
    const broken = inputs.filter(({ validity }) => validity.badInput).map(({ name }) => name);
    setBrokenDays(Object.fromEntries(broken.map((name) => [name, 'Complete it, or clear it.'])));
    inputs.find(({ name }) => name in faults || broken.includes(name))?.focus();
    return broken.length === 0 && Object.keys(faults).length === 0;
  }

  return (
    <ActionDialog
      title="Create a code"
      confirm="Create code"
      check={check}
      fields={
        <div ref={fields} className={layout.stack}>
          <CodeFields
            draft={draft}
            faults={brokenDays ? { ...faults, ...brokenDays } : {}}
            onChange={(change) => {
              setDraft({ ...draft, ...change });
              setBrokenDays(brokenDays && {});
            }}
          />
          {Object.keys(faults).length === 0 && (
            <Notice tone="info">{describeTerms(wanted, titleOf)}</Notice>
          )}
        </div>
      }
      act={(request, reason) => request('POST /api/admin/codes', { body: { ...wanted, reason } })}
      onDone={(created) => onDone(describeTerms(created, titleOf))}
      onClose={onClose}
    >
      <p>
        It comes off what is due today, and not off renewals. You can end it, but not change it.
      </p>
    </ActionDialog>
  );
}
