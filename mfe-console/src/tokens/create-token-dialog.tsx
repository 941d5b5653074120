import { RadioGroup, TextField } from '@aerodeck/module-kit/ui';
import { useRef, useState, type ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { Role } from '../frame/use-staff';
import { roleOptions } from '../staff/roles';
import { NewToken } from './new-token';

const rights = [
  {
    value: 'modules' as const,
    label: 'Release modules',
    description: 'For a team. A module that is live can do whatever its visitor can.',
  },
  ...roleOptions,
];

const isName = (text: string): boolean => /^[a-z][a-z0-9-]{0,39}$/.test(text);
const nameAdvice = 'up to 40 of a-z, 0-9 and -, starting with a letter.';

export function CreateTokenDialog({ onClose }: { onClose(): void }): ReactNode {
  const [typedName, setName] = useState('');
  const [typedModules, setModules] = useState('');
  const [right, setRight] = useState<Role | 'modules'>('modules');
  const [isChecked, setChecked] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const modulesField = useRef<HTMLInputElement>(null);
  const name = typedName.trim().toLowerCase();
  const modules = typedModules.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const modulesHold = right !== 'modules' || (modules.length > 0 && modules.every(isName));
  const grant = right === 'modules' ? { modules } : { role: right };

  function check(): boolean {
    setChecked(true);
    if (!isName(name)) nameField.current?.focus();
    else if (!modulesHold) modulesField.current?.focus();
    return isName(name) && modulesHold;
  }

  const input = { required: true, autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };
  return (
    <ActionDialog
      title="Create a token"
      confirm="Create token"
      check={check}
      fields={
        <>
          <TextField
            ref={nameField}
            {...input}
            label="Name"
            hint="Such as help-desk. It is shown in the history, and never given out again."
            error={isChecked && !isName(name) && `Give ${nameAdvice}`}
            value={typedName}
            onChange={({ target }) => setName(target.value)}
          />
          <RadioGroup<Role | 'modules'>
            legend="Rights"
            name="rights"
            layout="column"
            options={rights}
            value={right}
            onChange={setRight}
          />
          {right === 'modules' && (
            <TextField
              ref={modulesField}
              {...input}
              label="Modules"
              hint="Such as account, courses. They need not exist yet."
              error={isChecked && !modulesHold && `Name one or more, each with ${nameAdvice}`}
              value={typedModules}
              onChange={({ target }) => setModules(target.value)}
            />
          )}
        </>
      }
      act={(request, reason) =>
        request('POST /api/admin/tokens', { body: { name, ...grant, reason } })
      }
      result={({ token }) => <NewToken token={token} />}
      onClose={onClose}
    >
      <p>Whoever has the token has its rights until it is revoked, and never has to sign in.</p>
    </ActionDialog>
  );
}
