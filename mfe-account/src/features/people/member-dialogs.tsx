import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { layout, RadioGroup } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { roleOptions, type MemberRole } from '../accounts/roles';
import type { MemberDialogProps } from './member';

export function RoleDialog({ member, onDone, onClose }: MemberDialogProps): ReactNode {
  const [role, setRole] = useState(member.role);
  const who = displayAddress(member.email);
  const change = useChange(
    (request) =>
      request('PUT /api/members/{id}/role', { params: { id: member.id }, body: { role } }),
    () => onDone(`${who} is now an ${role}.`),
  );
  return (
    <ConfirmDialog
      title="Change role"
      confirm="Save role"
      ready={role !== member.role}
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <RadioGroup<MemberRole>
        legend={`Role of ${who}`}
        name="role"
        layout="column"
        options={roleOptions}
        value={role}
        onChange={setRole}
      />
    </ConfirmDialog>
  );
}

export function RemoveDialog({ member, onDone, onClose }: MemberDialogProps): ReactNode {
  const who = displayAddress(member.email);
  const hasJoined = member.state === 'joined';
  const change = useChange(
    (request) => request('DELETE /api/members/{id}', { params: { id: member.id } }),
    () => onDone(`${who} has no access to this account.`),
  );
  return (
    <ConfirmDialog
      title={hasJoined ? 'Remove this member' : 'Withdraw this invitation'}
      confirm={hasJoined ? 'Remove member' : 'Withdraw invitation'}
      variant="danger"
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <p>
        <span translate="no">{who}</span>{' '}
        {hasJoined
          ? 'loses access at once, and is told. Seats that they assigned stay assigned. You can then replace the keys that they could see.'
          : 'can then no longer accept it.'}
      </p>
    </ConfirmDialog>
  );
}

export function HandOverDialog({ member, onDone, onClose }: MemberDialogProps): ReactNode {
  const who = displayAddress(member.email);
  const params = { id: member.id };
  const isOffered = member.offeredUntil !== null;
  const change = useChange(
    (request) =>
      isOffered
        ? request('DELETE /api/members/{id}/hand-over', { params })
        : request('POST /api/members/{id}/hand-over', { params }),
    () => onDone(isOffered ? 'You stay the owner.' : `${who} has been asked to take over.`),
  );
  return (
    <ConfirmDialog
      title={isOffered ? 'Withdraw your offer' : 'Hand over this account'}
      confirm={isOffered ? 'Withdraw offer' : 'Offer the account'}
      variant={isOffered ? 'primary' : 'danger'}
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <p>
        <span translate="no">{who}</span>{' '}
        {isOffered
          ? 'can then no longer take over the account.'
          : 'has 14 days to become the owner, with an address that owns nothing else. Once they do:'}
      </p>
      {!isOffered && (
        <ul className={layout.bullets}>
          <li>
            Every licence, order and subscription here is theirs, also any you bought privately.
          </li>
          <li>Mail and receipts go to them. The same card is charged until someone changes it.</li>
          <li>You become an admin, whom they can remove, and your own account starts empty.</li>
        </ul>
      )}
    </ConfirmDialog>
  );
}
