import { useHydrated, useSession } from '@aerodeck/module-kit';
import { sessionCache, UnseenFailures } from '@aerodeck/module-kit/data';
import { hasSessionHint } from '@aerodeck/module-kit/session';
import { Loading } from '@aerodeck/module-kit/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface RequireCustomerProps {
  /** What everybody else sees, and so what is prerendered. */
  anonymous: ReactNode;
  children: ReactNode;
}

export function RequireCustomer({ anonymous, children }: RequireCustomerProps): ReactNode {
  const { status, email } = useSession();
  if (!useHydrated()) return anonymous;
  if (status === 'configuring' && hasSessionHint()) return <Loading label="Signing you in…" />;
  if (status !== 'authenticated') return anonymous;
  // The key drops what components hold of the previous customer, as the new cache does the rest.
  return (
    <QueryClientProvider key={email} client={sessionCache()}>
      <UnseenFailures>{children}</UnseenFailures>
    </QueryClientProvider>
  );
}
