import type { ReactNode } from 'react';
import { useStaff } from '../../frame/use-staff';
import type { Chosen } from './chosen';
import { ExtendButton } from './extend-button';
import { RestrictButton } from './restrict-button';

export function BulkActions(chosen: Chosen): ReactNode {
  const isOwner = useStaff().role === 'owner';
  return (
    <>
      <ExtendButton {...chosen} />
      <RestrictButton {...chosen} action="suspend" />
      <RestrictButton {...chosen} action="restore" />
      {isOwner && <RestrictButton {...chosen} action="revoke" />}
    </>
  );
}
