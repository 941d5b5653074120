import { chooseAccount } from '@aerodeck/module-kit/account';
import { ConfirmDialog, useChange } from '@aerodeck/module-kit/data';
import { Button, Field, Select } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import styles from './account-switcher.module.css';
import { nameOf, useAccount, useAccounts, type Account } from './use-accounts';

/** Nothing, for someone who has only their own account. */
export function AccountSwitcher(): ReactNode {
  const accounts = useAccounts().data?.accounts ?? [];
  const account = useAccount();
  const [leaving, leave] = useState<Account>();
  if (accounts.length < 2 || !account) return null;
  return (
    <div className={styles.bar}>
      <Field label="Account">
        <Select
          value={account.memberId ? account.id : ''}
          onChange={({ target }) => chooseAccount(target.value || undefined)}
        >
          {accounts.map((one) => (
            <option key={one.id} value={one.memberId ? one.id : ''}>
              {one.memberId || one.name !== one.email
                ? `${nameOf(one)} (${one.role})`
                : 'Your own account'}
            </option>
          ))}
        </Select>
      </Field>
      {account.memberId && (
        <Button variant="secondary" onClick={() => leave(account)}>
          Leave
        </Button>
      )}
      {leaving && leaving.id === account.id && (
        <LeaveDialog account={leaving} onClose={() => leave(undefined)} />
      )}
    </div>
  );
}

function LeaveDialog({ account, onClose }: { account: Account; onClose(): void }): ReactNode {
  const params = { id: account.memberId ?? '' };
  const change = useChange((request) => request('DELETE /api/members/{id}', { params }), onClose);
  return (
    <ConfirmDialog
      title={`Leave ${nameOf(account)}`}
      confirm="Leave account"
      variant="danger"
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <p>
        You lose access to it at once, and its owner is told. To come back you need a new
        invitation. Your own account is unchanged.
      </p>
    </ConfirmDialog>
  );
}
