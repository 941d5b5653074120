import { displayAddress } from '@aerodeck/module-kit/readers';
import { Badge, Button, formatDate, layout, Table, VisuallyHidden } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { roleNames } from '../accounts/roles';
import type { Account } from '../accounts/use-accounts';
import type { Member, MemberAction } from './member';

interface MemberTableProps {
  account: Account | undefined;
  members: Member[];
  onAsk(action: MemberAction, member: Member): void;
}

export function MemberTable({ account, members, onAsk }: MemberTableProps): ReactNode {
  return (
    <Table aria-label="People">
      <thead>
        <tr>
          <th scope="col">Person</th>
          <th scope="col">Role</th>
          <th scope="col">Status</th>
          <th scope="col">
            <VisuallyHidden>Actions</VisuallyHidden>
          </th>
        </tr>
      </thead>
      {account && (
        <tbody>
          <tr>
            <Person email={account.email} isYou={!account.memberId} />
            <td>{roleNames.owner}</td>
            <td />
            <td />
          </tr>
        </tbody>
      )}
      {members.map((member) => (
        <tbody key={member.id}>
          <tr>
            <Person email={member.email} isYou={member.id === account?.memberId} />
            <td>{roleNames[member.role]}</td>
            <td>{statusOf(member)}</td>
            <td>
              <div className={layout.actions}>
                {actionsOn(member, account).map(([action, label]) => (
                  <Button
                    key={action}
                    variant="secondary"
                    size="small"
                    onClick={() => onAsk(action, member)}
                  >
                    {label}
                    <VisuallyHidden>: {displayAddress(member.email)}</VisuallyHidden>
                  </Button>
                ))}
              </div>
            </td>
          </tr>
        </tbody>
      ))}
    </Table>
  );
}

function Person({ email, isYou }: { email: string; isYou: boolean }): ReactNode {
  return (
    <th scope="row">
      <span translate="no">{displayAddress(email)}</span> {isYou && <Badge>You</Badge>}
    </th>
  );
}

function statusOf({ state, since, expiresAt, offeredUntil }: Member): string {
  if (offeredUntil) return `May take over until ${formatDate(offeredUntil)}`;
  if (state === 'expired') return 'Invitation expired';
  if (expiresAt) return `Invited until ${formatDate(expiresAt)}`;
  return `${state === 'left' ? 'No access since' : 'Joined on'} ${formatDate(since)}`;
}

function actionsOn(member: Member, account: Account | undefined): [MemberAction, string][] {
  const again: [MemberAction, string] = ['invite', 'Invite again'];
  if (member.id === account?.memberId) return [];
  if (member.state === 'invited') return [['remove', 'Withdraw']];
  if (member.state === 'expired') return [again, ['remove', 'Withdraw']];
  if (member.state === 'left') return [['keys', 'Replace keys'], again];
  const actions: [MemberAction, string][] = [
    ['role', 'Change role'],
    ['remove', 'Remove'],
  ];
  if (account?.role !== 'owner') return actions;
  return [...actions, ['hand-over', member.offeredUntil ? 'Withdraw offer' : 'Hand over']];
}
