import { displayAddress } from '@aerodeck/module-kit/readers';
import { Badge, layout, Table } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { RowButton } from '../actions/row-button';
import { useStaff } from '../frame/use-staff';
import { formatDay } from '../history/format-time';
import { Head } from '../lists/head';
import type { Member, MemberChange } from './member-dialog';
import { roles } from './roles';

interface StaffTableProps {
  staff: Member[];
  onChange(change: MemberChange): void;
}

export function StaffTable({ staff, onChange }: StaffTableProps): ReactNode {
  const { name: self } = useStaff();

  function actions(member: Member): ReactNode {
    if (member.email === self) return <span className={layout.note}>This is you</span>;
    const about = displayAddress(member.email);
    const other = member.role === 'owner' ? 'support' : 'owner';
    return (
      <div className={layout.actions}>
        <RowButton
          label={member.expired ? 'Invite again' : 'Change role'}
          about={about}
          onClick={() => onChange({ member, role: member.expired ? member.role : other })}
        />
        <RowButton label="Remove" about={about} onClick={() => onChange({ member, role: null })} />
      </div>
    );
  }

  return (
    <Table dense aria-label="Staff">
      <Head columns={['Address', 'Role', 'Status', 'Added', 'Actions']} />
      <tbody>
        {staff.map((member) => (
          <tr key={member.email}>
            <th scope="row" translate="no">
              {displayAddress(member.email)}
            </th>
            <td data-label="Role">{roles[member.role].label}</td>
            <td data-label="Status">
              <Status {...member} />
            </td>
            <td data-label="Added">{formatDay(member.addedAt)}</td>
            <td>{actions(member)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Status({ signedIn, expired }: Member): ReactNode {
  if (signedIn) return <Badge tone="success">Active</Badge>;
  return expired ? <Badge tone="warning">Invitation expired</Badge> : <Badge>Invited</Badge>;
}
