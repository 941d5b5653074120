import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { Button, layout, Notice } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useAccount } from '../accounts/use-accounts';
import { AccountName } from './account-name';
import { InviteDialog } from './invite-dialog';
import type { Member, MemberAction } from './member';
import { HandOverDialog, RemoveDialog, RoleDialog } from './member-dialogs';
import { MemberTable } from './member-table';
import { ReplaceKeysDialog } from './replace-keys-dialog';

export function People(): ReactNode {
  const request = useRequest();
  const account = useAccount();
  const query = useQuery({
    queryKey: ['members'],
    queryFn: ({ signal }) => request('GET /api/members', { signal }),
  });
  const [asked, setAsked] = useState<{ action: MemberAction; member?: Member }>();
  const [outcome, setOutcome] = useState<string>();

  function ask(action: MemberAction, member?: Member): void {
    setOutcome(undefined);
    setAsked({ action, member });
  }
  const { action, member } = asked ?? {};
  const onClose = (): void => setAsked(undefined);
  function onDone(text: string): void {
    setOutcome(text);
    const mayKnowKeys = action === 'remove' && member?.state === 'joined';
    setAsked(mayKnowKeys ? { action: 'keys', member } : undefined);
  }
  const dialog = { onDone, onClose };

  return (
    <>
      <div className={layout.spread}>
        <p>Colleagues work in this account with their own sign-in, so nobody shares a password.</p>
        <Button onClick={() => ask('invite')}>Invite someone</Button>
      </div>
      {outcome && <Notice tone="success">{outcome}</Notice>}
      <Loaded query={query} what="the members">
        {({ members }) => <MemberTable account={account} members={members} onAsk={ask} />}
      </Loaded>
      {account && <AccountName account={account} />}
      {action === 'invite' && <InviteDialog member={member} {...dialog} />}
      {member && action === 'role' && <RoleDialog member={member} {...dialog} />}
      {member && action === 'hand-over' && <HandOverDialog member={member} {...dialog} />}
      {member && action === 'remove' && <RemoveDialog member={member} {...dialog} />}
      {member && action === 'keys' && <ReplaceKeysDialog member={member} {...dialog} />}
    </>
  );
}
