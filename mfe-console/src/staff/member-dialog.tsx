import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import type { ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';
import type { Role } from '../frame/use-staff';
import { roles } from './roles';

export type Member = AnswerOf<'GET /api/admin/staff'>['staff'][number];

export interface MemberChange {
  member: Member;
  /** Null removes them. */
  role: Role | null;
}

export function MemberDialog(props: MemberChange & DialogEnds): ReactNode {
  const { member, role, onDone, onClose } = props;
  const { email } = member;
  const name = displayAddress(email);
  const tokens = member.role === 'owner' && role !== 'owner' && (
    <p>Tokens that they made go on working. Look through those afterwards.</p>
  );

  if (!role) {
    return (
      <ActionDialog
        title={`Remove ${name}`}
        confirm="Remove from staff"
        variant="danger"
        act={(request, reason) =>
          request('POST /api/admin/staff/remove', { body: { email, reason } })
        }
        onDone={() => onDone(`${name} is no longer on the staff.`)}
        onClose={onClose}
      >
        <p>
          They can do nothing more in the console, even where it is open. Their own account stays,
          and so does their name in the audit log.
        </p>
        {tokens}
      </ActionDialog>
    );
  }
  return (
    <ActionDialog
      title={member.expired ? `Invite ${name} again` : `Change the role of ${name}`}
      confirm={member.expired ? 'Invite again' : `Make ${role}`}
      act={(request, reason) => request('POST /api/admin/staff', { body: { email, role, reason } })}
      onDone={() => onDone(`${name} now has the role ${role}.`)}
      onClose={onClose}
    >
      <p>
        {member.expired
          ? 'They get another 14 days to open the console.'
          : 'The new role holds at once, even where they have the console open.'}
      </p>
      <p>
        <strong>{roles[role].label}.</strong> {roles[role].description}
      </p>
      {tokens}
    </ActionDialog>
  );
}
