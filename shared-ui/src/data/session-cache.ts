import { chosenAccountId } from '@aerodeck/shared-domain/account';
import { useSessionStore, type Session } from '@aerodeck/shared-domain/session';
import { hashKey, QueryClient, type QueryKey } from '@tanstack/react-query';

let cache: QueryClient | undefined;

const customerOf = ({ status, email }: Session): string | undefined =>
  status === 'authenticated' ? email : undefined;

// Outside React, because the customer can sign out while no page of this module is mounted.
useSessionStore.subscribe((session, previous) => {
  if (customerOf(session) === customerOf(previous)) return;
  cache?.clear();
  cache = undefined;
});

const queryKeyHashFn = (key: QueryKey): string => hashKey([chosenAccountId(), key]);

/** The cache of whoever is signed in, with their accounts apart. The next customer gets a new one. */
export function sessionCache(): QueryClient {
  // By default a call made offline waits unseen, and a charge could leave long after its click.
  const options = { networkMode: 'always', retry: false } as const;
  cache ??= new QueryClient({
    defaultOptions: { queries: { ...options, queryKeyHashFn }, mutations: options },
  });
  return cache;
}
