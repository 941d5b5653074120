import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import {
  addressAdvice,
  addressInput,
  displayAddress,
  readAddress,
} from '@aerodeck/module-kit/readers';
import { layout, RadioGroup, TextField } from '@aerodeck/module-kit/ui';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { roleOptions, type MemberRole } from '../accounts/roles';
import type { Member, MemberDialogProps } from './member';

type InviteDialogProps = Omit<MemberDialogProps, 'member'> & { member?: Member };

export function InviteDialog({ member, onDone, onClose }: InviteDialogProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(displayAddress(member?.email ?? ''));
  const [role, setRole] = useState<MemberRole>(member?.role ?? 'instructor');
  const [isChecked, setChecked] = useState(false);
  const email = readAddress(typed);
  const invite = useChange(
    (request, to: string) =>
      request('POST /api/members', { body: { email: to, role } }).then(() => to),
    (to) => onDone(`An invitation is on its way to ${displayAddress(to)}.`),
  );
  function submit(event: FormEvent): void {
    event.preventDefault();
    setChecked(true);
    if (email && !invite.isPending) invite.mutate(email);
  }
  return (
    <ConfirmDialog
      title="Invite someone"
      confirm="Send invitation"
      change={invite}
      onConfirm={() => form.current?.requestSubmit()}
      onClose={onClose}
    >
      <form ref={form} noValidate className={layout.stack} onSubmit={submit}>
        <TextField
          {...addressInput}
          label="E-mail address"
          hint="They sign in or sign up with it, and have 14 days to accept."
          error={isChecked && !email && addressAdvice}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <RadioGroup<MemberRole>
          legend="Role"
          name="role"
          layout="column"
          options={roleOptions}
          value={role}
          onChange={setRole}
        />
      </form>
    </ConfirmDialog>
  );
}
