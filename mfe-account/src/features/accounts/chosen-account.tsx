import { chooseAccount, useChosenAccountId } from '@aerodeck/module-kit/account';
import { Failure } from '@aerodeck/module-kit/data';
import { ApiError } from '@aerodeck/module-kit/request';
import { Loading, Notice } from '@aerodeck/module-kit/ui';
import { useQueryClient } from '@tanstack/react-query';
import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { AccountSwitcher } from './account-switcher';
import { Offers } from './offers';
import { nameOf, useAccount, useAccounts } from './use-accounts';

interface ChosenAccountProps {
  navigation: ReactNode;
  children: ReactNode;
}

/** Shows a page for the account that this tab is on, for as long as the person belongs to it. */
export function ChosenAccount({ navigation, children }: ChosenAccountProps): ReactNode {
  const id = useChosenAccountId();
  const { data, error, isFetching, refetch } = useAccounts();
  const account = useAccount();
  useRefusals();

  const [last, setLast] = useState<{ id: string; name?: string }>();
  const name = account && nameOf(account);
  if (id && (id !== last?.id || (name && name !== last.name))) setLast({ id, name });

  const isLost = Boolean(id && data && !account && !isFetching);
  const isOwn = Boolean(id && account?.role === 'owner');
  useEffect(() => {
    if (isLost || isOwn) chooseAccount(undefined);
  }, [isLost, isOwn]);
  const wasLost = !id && last && data?.accounts.every((one) => one.id !== last.id);

  return (
    <>
      <AccountSwitcher />
      {(account || !id) && navigation}
      {wasLost && (
        <Notice
          tone="warning"
          title={`You are no longer a member of ${last.name ?? 'that account'}`}
        >
          This is your own account.
        </Notice>
      )}
      <Offers />
      {account || !id ? (
        // The key drops what components hold of the previous account or role.
        <Fragment key={id && `${id} ${account?.role}`}>{children}</Fragment>
      ) : error ? (
        <Failure error={error} title="We could not load your accounts" onRetry={refetch} />
      ) : (
        <Loading label="Loading your accounts…" />
      )}
    </>
  );
}

const aboutRights = new Set<string | undefined>([
  'not-a-member',
  'seats-only',
  'account-owner-only',
]);

/** A call that is refused for want of rights means that the list of accounts is out of date. */
function useRefusals(): void {
  const cache = useQueryClient();
  useEffect(() => {
    function check(event: { type: string; action?: { type: string; error?: unknown } }): void {
      const error = event.action?.type === 'error' && event.action.error;
      if (!(error instanceof ApiError && aboutRights.has(error.code))) return;
      void cache.invalidateQueries({ queryKey: ['accounts'] }, { cancelRefetch: false });
    }
    const stops = [
      cache.getQueryCache().subscribe(check),
      cache.getMutationCache().subscribe(check),
    ];
    return () => stops.forEach((stop) => stop());
  }, [cache]);
}
