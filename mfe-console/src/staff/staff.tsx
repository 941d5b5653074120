import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { Button } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Outcome } from '../actions/outcome';
import { usePageAction } from '../actions/use-page-action';
import { ConsolePage } from '../frame/console-page';
import { AddStaffDialog } from './add-staff-dialog';
import { MemberDialog, type MemberChange } from './member-dialog';
import { StaffTable } from './staff-table';

export default function Staff(): ReactNode {
  const request = useRequest();
  const list = useQuery({ queryKey: ['staff'], queryFn: () => request('GET /api/admin/staff') });
  const { action, outcome, open, ends } = usePageAction<MemberChange | 'add'>();
  return (
    <ConsolePage
      title="Staff"
      lead="Who may open the console. Only another owner can change your own role."
      actions={
        <Button size="small" aria-haspopup="dialog" onClick={() => open('add')}>
          Add a member
        </Button>
      }
    >
      <Outcome text={outcome} />
      <Loaded query={list} what="the staff">
        {({ staff }) => <StaffTable staff={staff} onChange={open} />}
      </Loaded>
      {action === 'add' && <AddStaffDialog staff={list.data?.staff ?? []} {...ends} />}
      {action && action !== 'add' && <MemberDialog {...action} {...ends} />}
    </ConsolePage>
  );
}
