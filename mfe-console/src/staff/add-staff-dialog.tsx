import {
  addressAdvice,
  addressInput,
  displayAddress,
  readAddress,
} from '@aerodeck/module-kit/readers';
import { RadioGroup, TextField } from '@aerodeck/module-kit/ui';
import { useRef, useState, type ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';
import type { Role } from '../frame/use-staff';
import type { Member } from './member-dialog';
import { roleOptions } from './roles';

export function AddStaffDialog(props: { staff: Member[] } & DialogEnds): ReactNode {
  const { staff, onDone, onClose } = props;
  const [typed, setTyped] = useState('');
  const [role, setRole] = useState<Role>('support');
  const [fault, setFault] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const email = readAddress(typed) ?? '';

  function check(): boolean {
    // The same route changes a role, which nobody expects of "Add".
    const clashes = staff.some((one) => one.email === email && !one.expired && one.role !== role);
    if (email && !clashes) return true;
    setFault(
      email ? 'They are on the staff already. Change their role in the list.' : addressAdvice,
    );
    field.current?.focus();
    return false;
  }

  return (
    <ActionDialog
      title="Add a member of staff"
      confirm="Add to staff"
      check={check}
      fields={
        <>
          <TextField
            ref={field}
            {...addressInput}
            label="E-mail address"
            autoComplete="off"
            required
            error={fault}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setFault(undefined);
            }}
          />
          <RadioGroup<Role>
            legend="Role"
            name="role"
            layout="column"
            options={roleOptions}
            value={role}
            onChange={setRole}
          />
        </>
      }
      act={(request, reason) => request('POST /api/admin/staff', { body: { email, role, reason } })}
      onDone={() =>
        onDone(`${displayAddress(email)} is on the staff. Tell them to sign in at /console.`)
      }
      onClose={onClose}
    >
      <p>
        Whoever signs in with this address, once it is verified, can see every customer and their
        keys. The shop sends them no mail.
      </p>
    </ActionDialog>
  );
}
