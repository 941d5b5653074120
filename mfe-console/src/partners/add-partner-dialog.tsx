import { TextField } from '@aerodeck/module-kit/ui';
import { useRef, useState, type ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';

export function AddPartnerDialog({ onDone, onClose }: DialogEnds): ReactNode {
  const [name, setName] = useState('');
  const [code, setCode] = useState('');
  const [isChecked, setChecked] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const codeField = useRef<HTMLInputElement>(null);
  const hasName = name.trim() !== '';
  const hasCode = /^[a-z0-9][\w-]{0,63}$/i.test(code.trim());

  function check(): boolean {
    setChecked(true);
    if (!hasName || !hasCode) (hasName ? codeField : nameField).current?.focus();
    return hasName && hasCode;
  }

  return (
    <ActionDialog
      title="Add a partner"
      confirm="Add partner"
      withoutReason
      check={check}
      fields={
        <>
          <TextField
            ref={nameField}
            label="Name"
            required
            maxLength={200}
            autoComplete="off"
            error={isChecked && !hasName && 'Give the partner’s name.'}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <TextField
            ref={codeField}
            label="Code"
            required
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            hint="Such as sim-shop. It goes in their links, and cannot be changed."
            error={
              isChecked &&
              !hasCode &&
              'Give up to 64 of a-z, 0-9, - and _, starting with a letter or a digit.'
            }
            value={code}
            onChange={({ target }) => setCode(target.value)}
          />
        </>
      }
      act={(request) => request('POST /api/admin/partners', { body: { code, name } })}
      onDone={(added) => onDone(`${added.name} is a partner. Copy their link below.`)}
      onClose={onClose}
    >
      <p>Orders that come with the partner’s code are credited to them. It changes no price.</p>
    </ActionDialog>
  );
}
