import { chooseAccount } from '@aerodeck/module-kit/account';
import { ConfirmDialog, Failure, useChange } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Button, formatDate, layout, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { nameOf, useAccounts, type Account, type Invitation } from './use-accounts';

/** The person's invitations, and the accounts that their owners want to hand over. */
export function Offers(): ReactNode {
  const { accounts = [], invitations = [] } = useAccounts().data ?? {};
  // All held here, so that a refusal is explained after its offer has left the list.
  const [taking, take] = useState<Account>();
  const accept = useChange(
    (request, { id, role }: Invitation) =>
      request('POST /api/members/{id}/accept', { params: { id }, body: { role } }),
    ({ accountId }) => chooseAccount(accountId),
  );
  const decline = useChange((request, id: string) =>
    request('DELETE /api/members/{id}', { params: { id } }),
  );
  const refuse = useChange((request, id: string) =>
    request('DELETE /api/members/{id}/hand-over', { params: { id } }),
  );
  const changes = [accept, decline, refuse];
  const isBusy = changes.some(({ isPending }) => isPending);
  const [latest] = changes.sort((a, b) => b.submittedAt - a.submittedAt);
  const answers = (yes: string, onYes: () => void, onNo: () => void): ReactNode => (
    <div className={layout.actions}>
      <Button size="small" disabled={isBusy} onClick={onYes}>
        {yes}
      </Button>
      <Button variant="secondary" size="small" disabled={isBusy} onClick={onNo}>
        Decline
      </Button>
    </div>
  );

  return (
    <>
      <Failure error={latest?.error ?? null} />
      {invitations.map((invitation) => (
        <Notice
          key={invitation.id}
          title={`You are invited to ${invitation.name === invitation.email ? 'an account' : invitation.name}`}
          action={answers(
            'Accept invitation',
            () => accept.mutate(invitation),
            () => decline.mutate(invitation.id),
          )}
        >
          As an {invitation.role} in the account of{' '}
          <span translate="no">{displayAddress(invitation.email)}</span>. Nobody there sees what you
          own yourself. The invitation ends on {formatDate(invitation.expiresAt)}.
        </Notice>
      ))}
      {accounts.map(
        (account) =>
          account.offeredUntil && (
            <Notice
              key={account.id}
              title={`You are asked to become the owner of ${nameOf(account)}`}
              action={answers(
                'Take over',
                () => take(account),
                () => refuse.mutate(account.memberId ?? ''),
              )}
            >
              The offer ends on {formatDate(account.offeredUntil)}.
            </Notice>
          ),
      )}
      {taking && <TakeOverDialog account={taking} onClose={() => take(undefined)} />}
    </>
  );
}

function TakeOverDialog({ account, onClose }: { account: Account; onClose(): void }): ReactNode {
  const params = { id: account.memberId ?? '' };
  const change = useChange(
    (request) => request('POST /api/members/{id}/take-over', { params }),
    () => {
      chooseAccount(undefined);
      onClose();
    },
  );
  return (
    <ConfirmDialog
      title={`Take over ${nameOf(account)}`}
      confirm="Become the owner"
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <ul className={layout.bullets}>
        <li>It becomes your own account, and its mail and receipts come to your address.</li>
        <li>Whatever is bought with your address from then on is in it, for its admins to see.</li>
        <li>Its subscriptions charge the same card until you change it.</li>
        <li>
          <span translate="no">{displayAddress(account.email)}</span> stays as an admin.
        </li>
      </ul>
    </ConfirmDialog>
  );
}
