import { useChosenAccountId } from '@aerodeck/module-kit/account';
import { useRequest } from '@aerodeck/module-kit/data';
import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { hashKey, useQuery, type UseQueryResult } from '@tanstack/react-query';

type Accounts = AnswerOf<'GET /api/accounts'>;
export type Account = Accounts['accounts'][number];
export type Invitation = Accounts['invitations'][number];

export function useAccounts(): UseQueryResult<Accounts> {
  const request = useRequest();
  return useQuery({
    queryKey: ['accounts'],
    // The list is the person's, so it stays while they switch.
    queryKeyHashFn: hashKey,
    queryFn: ({ signal }) => request('GET /api/accounts', { signal }),
    enabled: useSessionStore((session) => session.emailVerified),
    // Many parts of a page read it, and they mount one after another.
    staleTime: 2000,
    retryOnMount: false,
  });
}

/** The account that the page shows. A person's own is shown before this knows it. */
export function useAccount(): Account | undefined {
  const id = useChosenAccountId();
  const accounts = useAccounts().data?.accounts;
  return accounts?.find((account) => (id ? account.id === id : account.role === 'owner'));
}

/** An instructor is offered nothing about money. */
export function useIsInstructor(): boolean {
  return useAccount()?.role === 'instructor';
}

export function nameOf({ name, email }: Pick<Account, 'name' | 'email'>): string {
  return name === email ? displayAddress(email) : name;
}
